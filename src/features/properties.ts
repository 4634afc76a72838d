// Written by "npm run build" from table.ts. Make changes there.

export interface FeatureProperties {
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
   * Makes a scene with state the same at each `time`, however it got there. Fires `setup`, and implies `frame-skip`.
   * @default false
   */
  get simulation(): boolean;
  set simulation(value: boolean | string | null | undefined);

  /**
   * Decides the numbers of `event.random()`: a number, or any text.
   * @default 0
   */
  get seed(): string | number;
  set seed(value: string | number | null | undefined);

  /**
   * The moment that stands for the figure: under reduced motion, and in a poster.
   * @default null
   */
  get posterTime(): number | null;
  set posterTime(value: number | null | string | undefined);

  /**
   * Where `event.params` comes from besides `data-*`: `#id` for the form controls in an element, and `--name` for a CSS custom property.
   * @default []
   */
  get paramsFrom(): readonly string[];
  set paramsFrom(value: readonly string[] | string | null | undefined);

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
   * Names what keys are for, as in `jump: Space PadA; left: a ArrowLeft`, and lists those keys. `input` then takes these names too.
   * @default {}
   */
  get actions(): Readonly<Record<string, readonly string[]>>;
  set actions(
    value: undefined | string | Readonly<Record<string, string | readonly string[]>> | null,
  );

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
