// Written by "npm run build" from table.ts. Make changes there.

export interface AttributeProperties {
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
   * The URL of a module that leads to a scene. It must be of the page's own origin. `scene` wins over it.
   * @default null
   */
  get src(): string | null;
  set src(value: string | null | undefined);

  /**
   * Runs the module of `src` in a worker, so that a heavy scene leaves the page responsive.
   * @default false
   */
  get worker(): boolean;
  set worker(value: boolean | string | null | undefined);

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

  /**
   * Sleeps while out of view. Paused, it draws only when something has changed.
   * @default false
   */
  get lazy(): boolean;
  set lazy(value: boolean | string | null | undefined);

  /**
   * Shows a play/pause button, and a seek bar with `duration`. Holds the scene still if the visitor prefers reduced motion.
   * @default false
   */
  get controls(): boolean;
  set controls(value: boolean | string | null | undefined);

  /**
   * The button's accessible name while the scene stands still.
   * @default 'Play'
   */
  get playLabel(): string;
  set playLabel(value: string | null | undefined);

  /**
   * The button's accessible name while the scene plays.
   * @default 'Pause'
   */
  get pauseLabel(): string;
  set pauseLabel(value: string | null | undefined);

  /**
   * The seek bar's accessible name.
   * @default 'Seek'
   */
  get seekLabel(): string;
  set seekLabel(value: string | null | undefined);

  /**
   * The keys that the scene takes from the page: `KeyboardEvent.code` names, gamepad and mouse buttons, and `Wheel`. Makes it focusable.
   * @default []
   */
  get keys(): readonly string[];
  set keys(value: readonly string[] | string | null | undefined);

  /**
   * Where focus must be for `keys` and `pause-keys` to work: on the element, or anywhere in its page.
   * @default 'element'
   */
  get keysFrom(): 'element' | 'page';
  set keysFrom(value: 'element' | 'page' | null | undefined);

  /**
   * Keys that play and pause, as the button does. They never reach `input`. Makes it focusable.
   * @default []
   */
  get pauseKeys(): readonly string[];
  set pauseKeys(value: readonly string[] | string | null | undefined);

  /**
   * The scene takes mouse, pen and touch from the page.
   * @default false
   */
  get pointer(): boolean;
  set pointer(value: boolean | string | null | undefined);

  /**
   * With `pointer`, leaves touch free to scroll and zoom the page, unless its `pointerdown` is prevented.
   * @default false
   */
  get touchScroll(): boolean;
  set touchScroll(value: boolean | string | null | undefined);
}
