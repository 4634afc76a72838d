import { advance, hasEnded, holdWithin, type Timeline } from '../core/timeline.js';
import type { PlayerSettings, Position } from './player.js';
import type { Stage } from './stage.js';

/** Keeps game time, and sends the updates and draws that go with it. */
export interface Playhead extends Position {
  configure(settings: PlayerSettings): void;
  seek(time: number): void;
  /** Starts again from frame 0 at `time`. */
  reset(time: number): void;
  update(dt: number): void;
  draw(alpha: number): void;
}

/** The usual one: time is the sum of every `dt`, and a seek only sets it. */
export class FreePlayhead implements Playhead {
  time = 0;
  frame = 0;
  readonly #stage: Stage;
  #timeline: Timeline = { duration: null, loop: false };
  #sinceDraw = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  get ended(): boolean {
    return hasEnded(this.time, this.#timeline);
  }

  configure({ timeline }: PlayerSettings): void {
    this.#timeline = timeline;
    this.seek(this.time);
  }

  seek(time: number): void {
    this.time = holdWithin(time, this.#timeline);
  }

  reset(time: number): void {
    this.seek(time);
    this.frame = this.#sinceDraw = 0;
  }

  update(dt: number): void {
    const stage = this.#stage;
    this.time = advance(this.time, dt, this.#timeline);
    this.frame += 1;
    this.#sinceDraw += dt;
    if (this.ended) stage.noteEnd();
    const input = stage.input;
    input.beginUpdate(dt);
    stage.send('update', stage.detailOf('update', dt, this, 1, input.state));
    input.endUpdate();
  }

  draw(alpha: number): void {
    const stage = this.#stage;
    const dt = this.#sinceDraw;
    this.#sinceDraw = 0;
    stage.send('draw', stage.detailOf('draw', dt, this, alpha, stage.input.state));
  }
}
