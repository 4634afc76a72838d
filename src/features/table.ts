import {
  HUGE,
  keywordParser,
  labelParser,
  numberParser,
  parseChoice,
  parseSeed,
  parseSwitch,
  parseUrl,
  type AttributeTable,
} from '../core/parsers.js';
import { parseActions, parseKeys } from '../run/input/parse-keys.js';
import { parseTimeSource } from './follow/time-source.js';
import { parseSources } from './params/values.js';

/** The attributes that the features add to those of the core. */
export const FEATURE_ATTRIBUTES = {
  /**
   * The URL of a module that leads to a scene. It must be of the page's own origin. `scene` wins over it.
   * @default null
   */
  src: parseUrl,

  /**
   * Runs the module of `src` in a worker, so that a heavy scene leaves the page responsive.
   * @default false
   */
  worker: parseSwitch,

  /**
   * Makes plain listeners a simulation, which is the same at each `time`, however it got there. A scene with `setup` is one already, and `false` declines that.
   * @default false
   */
  simulation: parseChoice,

  /**
   * Decides the numbers of `event.random()`: a number, or any text.
   * @default 0
   */
  seed: parseSeed,

  /**
   * The moment that stands for the figure: in a poster, under reduced motion, and while it has only been `paused`.
   * @default null
   */
  'poster-time': numberParser(null, { min: 0, max: HUGE, unit: 's', accepted: 'seconds from 0' }),

  /**
   * Where `event.params` comes from besides `data-*`: `#id` for the form controls in an element, and `--name` for a CSS custom property.
   * @default []
   */
  'params-from': parseSources,

  /**
   * Takes `time` from `#id`, which is another figure, a video or an audio; or from `scroll`, or `scroll #id`. The element then has no clock of its own.
   * @default null
   */
  'time-from': parseTimeSource,

  /**
   * Sleeps while out of view. Paused, it draws only when something has changed.
   * @default false
   */
  lazy: parseSwitch,

  /**
   * Shows a play/pause button, and a seek bar with `duration`. Holds the scene still if the visitor prefers reduced motion.
   * @default false
   */
  controls: parseSwitch,

  /**
   * The button's accessible name while the scene stands still.
   * @default 'Play'
   */
  'play-label': labelParser('Play'),

  /**
   * The button's accessible name while the scene plays.
   * @default 'Pause'
   */
  'pause-label': labelParser('Pause'),

  /**
   * The seek bar's accessible name.
   * @default 'Seek'
   */
  'seek-label': labelParser('Seek'),

  /**
   * The keys that the scene takes from the page: `KeyboardEvent.code` names, gamepad and mouse buttons, and `Wheel`. Makes it focusable.
   * @default []
   */
  keys: parseKeys,

  /**
   * Names what keys are for, as in `jump: Space PadA; left: a ArrowLeft`, and lists those keys. `input` then takes these names too.
   * @default {}
   */
  actions: parseActions,

  /**
   * Where focus must be for `keys` and `pause-keys` to work: on the element, or anywhere in its page.
   * @default 'element'
   */
  'keys-from': keywordParser('element', 'page'),

  /**
   * Keys that play and pause, as the button does. They never reach `input`. Makes it focusable.
   * @default []
   */
  'pause-keys': parseKeys,

  /**
   * The scene takes mouse, pen and touch from the page.
   * @default false
   */
  pointer: parseSwitch,

  /**
   * With `pointer`, leaves touch free to scroll and zoom the page, unless its `pointerdown` is prevented.
   * @default false
   */
  'touch-scroll': parseSwitch,
} as const satisfies AttributeTable;
