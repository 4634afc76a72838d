import type { LocalPlayer } from './local-player.js';
import { positionAfterSeek, type Goal } from './player.js';

/** Runs an update that goes no further than the goal, and pauses there. */
export function advanceToward(goal: Goal, dt: number, player: LocalPlayer): void {
  const { settings, replayLength } = player;
  const { time } = positionAfterSeek(goal.time, player.frame, settings, replayLength);
  if (player.time < time) player.stage.playhead.advance(dt, { duration: time, loop: false });
  // A listener may have sought, or played to another goal.
  const isWanted = player.settings.goal?.number === goal.number;
  if (isWanted && player.time >= time) player.host.reachGoal();
}
