/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type -- The class defines every member of the interface. */
import {
  CORE_PARTS,
  CoreElement,
  defineProperties,
  DIRECTOR,
  PARTS,
  TAKE_FIELDS,
  type CoreEvents,
} from '../element/core-element.js';
import type { Parts } from '../element/director.js';
import type { FeatureClass } from '../element/feature.js';
import { ALL_PARTS } from '../engine/all-parts.js';
import type { FrameEvent } from '../engine/events.js';
import { PROGRESSED_AT, WHEN_READY } from '../engine/export-hooks.js';
import type { PlayOptions } from '../engine/player.js';
import type { Scene } from '../engine/scene.js';
import type { FeatureProperties } from '../generated/properties.js';
import { Assets } from './assets/assets.js';
import { Commands } from './controls/commands.js';
import { MediaEvents } from './controls/media-events.js';
import { PlayButton } from './controls/play-button.js';
import { ReducedMotion } from './controls/reduced-motion.js';
import { SeekBar } from './controls/seek-bar.js';
import { Segment } from './controls/segment.js';
import { TimeUpdates } from './controls/time-updates.js';
import { Exports } from './export/exports.js';
import { exportFrames, type FramesOptions } from './export/frames.js';
import { exportPicture, type BlobOptions } from './export/to-blob.js';
import { TimeFrom } from './follow/time-from.js';
import { Focus } from './input/focus.js';
import { InputFeature } from './input/input.js';
import { TabIndex } from './input/tab-index.js';
import { Lazy } from './lazy/lazy.js';
import { ParamsFeature } from './params/params.js';
import { PosterTime } from './poster/poster-time.js';
import { Poster } from './poster/poster.js';
import { Runs, type ReplayOptions } from './scene/runs.js';
import { SceneFeature } from './scene/scene.js';
import { SimulationFeature } from './scene/simulation.js';
import { Slips } from './slips.js';
import { FEATURE_ATTRIBUTES } from './table.js';

/** What the full element adds to the core. The order means nothing. */
const FEATURES: readonly FeatureClass[] = [
  Assets,
  Commands,
  Focus,
  InputFeature,
  Lazy,
  MediaEvents,
  ParamsFeature,
  PlayButton,
  Poster,
  PosterTime,
  ReducedMotion,
  SceneFeature,
  SeekBar,
  SimulationFeature,
  Slips,
  TabIndex,
  TimeFrom,
  TimeUpdates,
];

/** The events that the element fires. */
export interface OwnEvents extends CoreEvents {
  progress: ProgressEvent;
  error: ErrorEvent;
  setup: FrameEvent<undefined>;
  seeked: Event;
  timeupdate: Event;
  playing: Event;
  ratechange: Event;
  durationchange: Event;
}

export interface GameCanvasEventMap extends Omit<HTMLElementEventMap, keyof OwnEvents>, OwnEvents {}

/** A scene, or anything that leads to one: a function, a promise, a module, or a worker that serves one. */
export type SceneSource =
  | Scene
  | Worker
  | ((game: GameCanvasElement) => SceneSource)
  | PromiseLike<SceneSource>
  | { readonly default: SceneSource };

export interface GameCanvasElement extends FeatureProperties {}

/**
 * An animated canvas scene that runs its own loop while it is connected.
 *
 * @tagname game-canvas
 * @fires {FrameEvent} update - Advance the scene by `dt`. Fires zero or more times a frame.
 * @fires {FrameEvent} draw - Draw the scene on `ctx`. Fires once a frame, after its updates.
 * @fires {Event} play - `paused` was turned off on a connected element.
 * @fires {Event} pause - `paused` was turned on on a connected element.
 * @fires {Event} resize - The scene's size differs from the last frame's. Comes before the next draw.
 * @fires {LagEvent} lag - More game time was owed than `max-lag` allows; `dropped` says how much.
 * @fires {ProgressEvent} progress - A file in `assets` has loaded or failed. `loaded` and `total` count files.
 * @fires {ErrorEvent} error - The scene could not be loaded, or its function or its `setup` failed.
 * @fires {Event} ended - An update has reached `duration`, without `loop`. Comes at the end of that frame.
 * @fires {FrameEvent} setup - In a simulation, make the state. Comes before the first update or draw, and again when a run starts over.
 * @fires {Event} seeked - A seek, or a simulation's second run, has been drawn. One that was replaced does not count.
 * @fires {Event} timeupdate - A frame has shown another `time`. At most ten a second, and always for the last before a rest.
 * @fires {Event} playing - The loop has begun to send updates, or has begun again.
 * @fires {Event} ratechange - `playback-rate` has changed.
 * @fires {Event} durationchange - `duration` has changed.
 * @slot - The canvas's fallback content, as in `<canvas>`.
 * @slot assets - Images, audio and video that are not shown. The first frame waits until each has loaded or failed.
 * @slot poster - Content that covers the box until the first frame is drawn.
 * @slot overlay - Content that lies over the picture. The space round it lets the pointer through.
 * @csspart canvas - The canvas, which covers the scene.
 * @csspart button - The play/pause button of `controls`.
 * @csspart seek - The seek bar of `controls` with `duration`: a range input.
 */
export class GameCanvasElement extends CoreElement<GameCanvasEventMap> {
  /** @internal */
  static override readonly [PARTS]: Parts = {
    attributes: { ...CORE_PARTS.attributes, ...FEATURE_ATTRIBUTES },
    properties: ['scene', 'currentTime', ...CORE_PARTS.properties],
    features: [...CORE_PARTS.features, ...FEATURES],
    player: ALL_PARTS,
  };

  #internals: ElementInternals | undefined;

  static {
    defineProperties(this.prototype, FEATURE_ATTRIBUTES);
  }

  /** A scene, or a function, promise, module or `Worker` that leads to one. It reads back what was set. */
  get scene(): SceneSource | null {
    return (this[DIRECTOR].features.find(SceneFeature)?.value ?? null) as SceneSource | null;
  }
  set scene(value: SceneSource | null | undefined) {
    const before = this.scene;
    this[DIRECTOR].features.use(SceneFeature).value = value;
    this.requestUpdate('scene', before);
  }

  /** The same as `time`, by the name that a video has for it. */
  get currentTime(): number {
    return this.time;
  }
  set currentTime(value: number | string) {
    this.time = value;
  }

  /** True while a simulation runs the updates that lead to `time`. */
  get seeking(): boolean {
    return this[DIRECTOR].seeking;
  }

  /** True from `replay()` until the run is taken over, dropped or replaced. */
  get replaying(): boolean {
    return this[DIRECTOR].player.replayLength !== null;
  }

  /** The first time at which a loaded run has come out otherwise than it was played, or null. */
  get desync(): number | null {
    return this[DIRECTOR].player.runControl?.desync ?? null;
  }

  /**
   * Turns `paused` off, starts a scene that is held still for reduced motion, and rewinds one that has ended. With `keys`, it
   * brings focus back from the overlay or the button. With `{ from, to }`, it goes to `from` first, and pauses at `to`.
   */
  override play(options?: PlayOptions): void {
    const director = this[DIRECTOR];
    if (director.isHeld('following')) return;
    if (options) director.features.use(Segment).play(options, () => super.play());
    else super.play();
  }

  /** Returns a simulation's run and its present moment, as text that fits in a link. */
  saveRun(): string {
    this[TAKE_FIELDS]();
    return this[DIRECTOR].features.use(Runs).save();
  }

  /** Makes text from `saveRun()` the element's run, and goes to its moment. It sets `seed` and `fps`. */
  loadRun(text: string): void {
    this[TAKE_FIELDS]();
    this[DIRECTOR].features.use(Runs).load(text);
  }

  /** Plays the run for watching: no press changes it, and `duration` is its length. Takes `{ from = 0 }`. */
  replay(options?: ReplayOptions): void {
    this[TAKE_FIELDS]();
    this[DIRECTOR].features.use(Runs).replay(options);
  }

  /** Drops what was recorded after `time`, ends a replay, and gives the next update to the player. */
  takeOver(): void {
    this[DIRECTOR].features.use(Runs).takeOver();
  }

  /** Clears the picture, and starts again from `time` and `frame` 0. A simulation gets `setup`, and any other scene that a function made is made again. */
  restart(): void {
    this[TAKE_FIELDS]();
    this[DIRECTOR].restart();
  }

  /** Holds listed keys or actions down, as a device for code, or puts the pointer down at `{ x, y }`. Works paused and detached. */
  press(names: string | readonly string[] | { x: number; y: number }): void {
    this[TAKE_FIELDS]();
    this[DIRECTOR].features.use(InputFeature).devices.code.press(names);
  }

  /** Lets go of names that `press()` holds, or of all that it holds. */
  release(names?: string | readonly string[] | { x: number; y: number }): void {
    this[DIRECTOR].features.use(InputFeature).devices.code.release(names);
  }

  /** Resolves to the name of the next key or button that is pressed, for rebinding. Takes `{ signal }`. */
  nextKey(options?: { signal?: AbortSignal }): Promise<string> {
    return this[DIRECTOR].features.use(InputFeature).devices.nextKey.wait(options?.signal);
  }

  /**
   * For `for await`: suspends the live loop, and gives exactly `count` frames, `1 / fps` apart, at
   * `scale` pixels per scene unit. Takes `{ count, fps = 60, scale = 1, from }`.
   */
  frames(options?: FramesOptions): AsyncGenerator<HTMLCanvasElement, void> {
    this[TAKE_FIELDS]();
    return exportFrames(this[DIRECTOR], options);
  }

  /** Resolves to a picture of the present moment, with no update. Takes `{ type = 'image/png', quality, scale = 1 }`. */
  toBlob(options?: BlobOptions): Promise<Blob> {
    this[TAKE_FIELDS]();
    return exportPicture(this[DIRECTOR], options);
  }

  /**
   * A browser gives them out only once, and both the custom states and a subclass may need them.
   * @internal
   */
  override attachInternals(): ElementInternals {
    return (this.#internals ??= super.attachInternals());
  }

  /** @internal */
  get [PROGRESSED_AT](): number {
    return this[DIRECTOR].features.use(Exports).timeout.lastProgress;
  }

  /** @internal */
  async [WHEN_READY](): Promise<{ isSimulation: boolean; lacksScene: boolean }> {
    this[TAKE_FIELDS]();
    const director = this[DIRECTOR];
    await new Promise<void>((resolve) => director.inTurn(resolve));
    director.willShoot();
    await director.features.use(Exports).wait();
    await director.player.caughtUp?.();
    return {
      isSimulation: director.settings().simulation !== undefined,
      lacksScene: Boolean(this.src ?? this.scene) && !director.features.find(SceneFeature)?.traits,
    };
  }
}
