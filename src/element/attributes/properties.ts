// Written by "npm run build" from table.ts. Make changes there.

export interface CoreProperties {
  /**
   * Target updates a second, up to 1000. Never the measured rate.
   * @default null
   */
  get fps(): number | null;
  set fps(value: number | null | string | undefined);

  /**
   * Stops updates. The scene is still drawn.
   * @default false
   */
  get paused(): boolean;
  set paused(value: boolean | string | null | undefined);

  /**
   * Makes every `dt` exactly one step, and skips draws to keep up with the clock.
   * @default false
   */
  get frameSkip(): boolean;
  set frameSkip(value: boolean | string | null | undefined);

  /**
   * With `frame-skip`, draws on every refresh and gives `alpha`. No effect without it.
   * @default false
   */
  get interpolate(): boolean;
  set interpolate(value: boolean | string | null | undefined);

  /**
   * Most seconds of game time that may be owed, from 0 to `Infinity`; never less than two steps.
   * Unset, it is 1 under `when-hidden="wait"` and unlimited otherwise.
   * @default null
   */
  get maxLag(): number | null;
  set maxLag(value: number | null | string | undefined);

  /**
   * What a hidden tab does to game time. `catch-up` and `run` imply `frame-skip`.
   * @default 'wait'
   */
  get whenHidden(): 'wait' | 'catch-up' | 'run';
  set whenHidden(value: 'wait' | 'catch-up' | 'run' | null | undefined);

  /**
   * The speed of game time, from 0 to 16.
   * @default 1
   */
  get playbackRate(): number;
  set playbackRate(value: number | string | null | undefined);

  /**
   * The seconds of game time after which the scene ends, or loops.
   * @default null
   */
  get duration(): number | null;
  set duration(value: number | null | string | undefined);

  /**
   * Wraps `time` round at `duration`. No effect without it.
   * @default false
   */
  get loop(): boolean;
  set loop(value: boolean | string | null | undefined);

  /**
   * The scene's width in its own units. Unset, it follows the box.
   * @default null
   */
  get width(): number | null;
  set width(value: number | null | string | undefined);

  /**
   * The scene's height in its own units. Unset, it follows the box.
   * @default null
   */
  get height(): number | null;
  set height(value: number | null | string | undefined);

  /**
   * How the scene is placed in a box of another shape.
   * @default 'contain'
   */
  get fit(): 'contain' | 'cover' | 'fill' | 'integer' | 'expand';
  set fit(value: 'contain' | 'cover' | 'fill' | 'integer' | 'expand' | null | undefined);

  /**
   * One bitmap pixel per scene unit, scaled without smoothing.
   * @default false
   */
  get pixelated(): boolean;
  set pixelated(value: boolean | string | null | undefined);

  /**
   * Upper limit on the pixel ratio used.
   * @default null
   */
  get maxDpr(): number | null;
  set maxDpr(value: number | null | string | undefined);

  /**
   * Keeps the picture between frames, and at its scene coordinates across resizes.
   * @default false
   */
  get noClear(): boolean;
  set noClear(value: boolean | string | null | undefined);

  /**
   * Tells the browser that pixels will often be read. Read when the context is opened.
   * @default false
   */
  get willReadFrequently(): boolean;
  set willReadFrequently(value: boolean | string | null | undefined);

  /**
   * The colour space of the bitmap and of exported pictures. Read when the context is opened.
   * @default 'srgb'
   */
  get colorSpace(): 'srgb' | 'display-p3';
  set colorSpace(value: 'srgb' | 'display-p3' | null | undefined);
}
