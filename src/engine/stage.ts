// What happens in a frame. `core/loop.ts` decides when there is one, and how many updates it has.
import type { Layout } from '../core/fit.js';
import { isSameSize } from '../core/geometry.js';
import type { FrameSteps } from '../core/loop.js';
import { advance, hasEnded, holdWithin, type Timeline } from '../core/timeline.js';
import type { InputSource } from '../run/input/input.js';
import type { EventKind } from '../run/random.js';
import { FrameEvent, LagEvent } from './events.js';
import type { LocalPlayer } from './local-player.js';
import { NO_PARAMS, type PlayerSettings, type Position } from './player.js';
import type { Context } from './surface.js';

/** Keeps game time, and sends the updates and draws that go with it. */
export interface Playhead extends Position {
  configure(settings: PlayerSettings): void;
  seek(time: number): void;
  /** Starts again from frame 0 at `time`. */
  reset(time: number): void;
  /** Time stops at the end of `stretch`, if that is given. */
  advance(dt: number, stretch?: Timeline): void;
  draw(alpha: number): void;
}

/** Turns the loop's frames into events on a target, with the surface ready for them. */
export class Stage implements FrameSteps {
  playhead: Playhead = new FreePlayhead(this);
  readonly player: LocalPlayer;
  /** That of the latest frame. */
  #layout: Layout | null = null;
  #didDraw = false;
  #didEnd = false;

  constructor(player: LocalPlayer) {
    this.player = player;
  }

  /** That of the present frame, or of the latest. */
  get layout(): Layout {
    return this.#layout ?? this.player.layout;
  }

  lag(dropped: number): void {
    this.#dispatch(new LagEvent('lag', { dropped }));
  }

  begin(willDraw: boolean): void {
    const { player } = this;
    player.host.beforeFrame?.();
    const before = this.#layout;
    // Until the first frame, no observer has reported what changed since an early measurement.
    const layout = (this.#layout = player.frameLayout(!before));
    player.surface.prepare(layout, layout.noClear || !willDraw);
    if (before && before !== layout && !isSameSize(before.scene, layout.scene))
      this.#dispatch(new Event('resize'));
  }

  update(dt: number): void {
    const { player, playhead } = this;
    const { goal } = player.settings;
    if (playhead.ended) return;
    if (goal && !player.isExporting) player.parts.advanceToward(goal, dt, player);
    else playhead.advance(dt);
  }

  draw(alpha: number): boolean {
    const { player, playhead } = this;
    // Also where nothing can be drawn, so that a test there can wait for it.
    if (player.seekToTell && !player.seeking) player.seekToTell = 'drawn';
    if (!player.surface.ctx) return false;
    this.#didDraw = true;
    // The last step is shown whole.
    playhead.draw(playhead.ended ? 1 : alpha);
    return true;
  }

  end(timestamp: number): void {
    const { player } = this;
    const didEnd = this.#didEnd;
    player.afterFrame(this.#didDraw, timestamp);
    if (player.seekToTell === 'drawn' && !player.seeking) {
      player.seekToTell = null;
      this.#dispatch(new Event('seeked'));
    }
    this.#didDraw = this.#didEnd = false;
    if (didEnd) this.#dispatch(new Event('ended'));
  }

  done(): void {
    this.player.frameIsOver();
  }

  /** Call as soon as an update has reached the end of the timeline. */
  noteEnd(): void {
    this.#didEnd = true;
    this.player.reportChange();
  }

  /** Starts again with a blank picture. */
  reset(): void {
    const { surface } = this.player;
    this.#didDraw = this.#didEnd = false;
    this.#layout = null;
    if (surface.layout) surface.rebuild(surface.layout, null);
  }

  /** Sizes the bitmap for code that asks for it before the first frame. */
  prepareEarly(): void {
    if (this.#layout) return;
    const { surface, layout } = this.player;
    if (layout !== surface.layout) surface.prepare(layout, true);
  }

  #dispatch(event: Event): void {
    this.player.host.element.dispatchEvent(event);
  }
}

/** The usual playhead: time is the sum of every `dt`, and a seek only sets it. */
export class FreePlayhead implements Playhead {
  time = 0;
  frame = 0;
  ended = false;
  readonly #stage: Stage;
  #timeline: Timeline = { duration: null, loop: false };
  #sinceDraw = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  configure({ timeline }: PlayerSettings): void {
    this.#timeline = timeline;
    this.seek(this.time);
  }

  seek(time: number): void {
    this.time = holdWithin(time, this.#timeline);
    this.ended = hasEnded(this.time, this.#timeline);
  }

  reset(time: number): void {
    this.seek(time);
    this.frame = this.#sinceDraw = 0;
  }

  advance(dt: number, stretch = this.#timeline): void {
    this.time = advance(this.time, dt, stretch);
    this.ended = hasEnded(this.time, this.#timeline);
    this.frame += 1;
    this.#sinceDraw += dt;
    if (this.ended) this.#stage.noteEnd();
    const input = this.#stage.player.liveInput;
    input.beginUpdate(dt);
    this.#send('update', dt, 1, input);
    input.endUpdate();
  }

  draw(alpha: number): void {
    const dt = this.#sinceDraw;
    this.#sinceDraw = 0;
    this.#send('draw', dt, alpha, this.#stage.player.liveInput);
  }

  #send(type: EventKind, dt: number, alpha: number, input: InputSource): void {
    const { player, layout } = this.#stage;
    player.random.beginEvent(type, this.frame);
    const event = new FrameEvent(type, {
      dt,
      // Null only where `draw` never fires, which is not worth a check in every user's listener.
      ctx: player.surface.ctx as Context,
      time: this.time,
      frame: this.frame,
      width: layout.scene.width,
      height: layout.scene.height,
      view: layout.view,
      alpha,
      input: input.state,
      state: player.leftState,
      random: player.random.next,
      seeking: false,
      live: player.exportLayout === null,
      params: (player.settings.params ?? NO_PARAMS).values,
    });
    player.host.element.dispatchEvent(event);
  }
}
