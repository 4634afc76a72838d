import {
  HUGE,
  keywordParser,
  labelParser,
  limitParser,
  numberParser,
  parseKeys,
  parseSwitch,
  parseUrl,
  TINY,
} from './parsers.js';
import type { Parser } from './parsers.js';

interface Row {
  /** Reads the text, and knows the default. */
  readonly parse: Parser<unknown, unknown>;
  /** The topic under which features hear of a change. */
  readonly affects: string;
}

const parseLength = numberParser(null, {
  min: TINY,
  max: HUGE,
  unit: 'px',
  accepted: 'a number of scene units above 0 (use CSS to size the box)',
});

/**
 * Every attribute. A row makes the property, its types in scripts and in templates, and its entry
 * in the manifest and the reference.
 */
export const ATTRIBUTES = {
  /**
   * Target updates a second, up to 1000. Never the measured rate.
   * @default null
   */
  fps: {
    parse: numberParser(null, {
      min: TINY,
      max: 1000,
      unit: 'fps',
      accepted: 'a number above 0, up to 1000',
    }),
    affects: 'timing',
  },

  /**
   * Stops updates. The scene is still drawn.
   * @default false
   */
  paused: { parse: parseSwitch, affects: 'timing' },

  /**
   * Makes every `dt` exactly one step, and skips draws to keep up with the clock.
   * @default false
   */
  'frame-skip': { parse: parseSwitch, affects: 'timing' },

  /**
   * With `frame-skip`, draws on every refresh and gives `alpha`. No effect without it.
   * @default false
   */
  interpolate: { parse: parseSwitch, affects: 'timing' },

  /**
   * Most seconds of game time that may be owed, from 0 to `Infinity`; never less than two steps.
   * Unset, it is 1 under `when-hidden="wait"` and unlimited otherwise.
   * @default null
   */
  'max-lag': {
    parse: limitParser({ min: 0, unit: 's', accepted: 'seconds from 0 to Infinity' }),
    affects: 'timing',
  },

  /**
   * What a hidden tab does to game time. `catch-up` and `run` imply `frame-skip`.
   * @default 'wait'
   */
  'when-hidden': { parse: keywordParser('wait', 'catch-up', 'run'), affects: 'timing' },

  /**
   * The speed of game time, from 0 to 16.
   * @default 1
   */
  'playback-rate': {
    parse: numberParser(1, { min: 0, max: 16, unit: 'x', accepted: 'a number from 0 to 16' }),
    affects: 'timing',
  },

  /**
   * The URL of a module that leads to a scene. It must be of the page's own origin. `scene` wins over it.
   * @default null
   */
  src: { parse: parseUrl, affects: 'scene' },

  /**
   * Runs the module of `src` in a worker, so that a heavy scene leaves the page responsive.
   * @default false
   */
  worker: { parse: parseSwitch, affects: 'scene' },

  /**
   * The seconds of game time after which the scene ends, or loops.
   * @default null
   */
  duration: {
    parse: numberParser(null, { min: 1e-6, max: HUGE, unit: 's', accepted: 'seconds above 0' }),
    affects: 'timing',
  },

  /**
   * Wraps `time` round at `duration`. No effect without it.
   * @default false
   */
  loop: { parse: parseSwitch, affects: 'timing' },

  /**
   * The scene's width in its own units. Unset, it follows the box.
   * @default null
   */
  width: { parse: parseLength, affects: 'layout' },

  /**
   * The scene's height in its own units. Unset, it follows the box.
   * @default null
   */
  height: { parse: parseLength, affects: 'layout' },

  /**
   * How the scene is placed in a box of another shape.
   * @default 'contain'
   */
  fit: { parse: keywordParser('contain', 'cover', 'fill', 'integer', 'expand'), affects: 'layout' },

  /**
   * One bitmap pixel per scene unit, scaled without smoothing.
   * @default false
   */
  pixelated: { parse: parseSwitch, affects: 'layout' },

  /**
   * Upper limit on the pixel ratio used.
   * @default null
   */
  'max-dpr': {
    parse: limitParser({ min: TINY, unit: 'x', accepted: 'a number above 0' }),
    affects: 'layout',
  },

  /**
   * Keeps the picture between frames, and at its scene coordinates across resizes.
   * @default false
   */
  'no-clear': { parse: parseSwitch, affects: 'layout' },

  /**
   * Tells the browser that pixels will often be read. Read when the context is opened.
   * @default false
   */
  'will-read-frequently': { parse: parseSwitch, affects: 'context' },

  /**
   * The colour space of the bitmap and of exported pictures. Read when the context is opened.
   * @default 'srgb'
   */
  'color-space': { parse: keywordParser('srgb', 'display-p3'), affects: 'context' },

  /**
   * Sleeps while out of view. Paused, it draws only when something has changed.
   * @default false
   */
  lazy: { parse: parseSwitch, affects: 'lazy' },

  /**
   * Shows a play/pause button, and a seek bar with `duration`. Holds the scene still if the visitor prefers reduced motion.
   * @default false
   */
  controls: { parse: parseSwitch, affects: 'controls' },

  /**
   * The button's accessible name while the scene stands still.
   * @default 'Play'
   */
  'play-label': { parse: labelParser('Play'), affects: 'controls' },

  /**
   * The button's accessible name while the scene plays.
   * @default 'Pause'
   */
  'pause-label': { parse: labelParser('Pause'), affects: 'controls' },

  /**
   * The seek bar's accessible name.
   * @default 'Seek'
   */
  'seek-label': { parse: labelParser('Seek'), affects: 'controls' },

  /**
   * The keys that the scene takes from the page: `KeyboardEvent.code` names, gamepad and mouse buttons, and `Wheel`. Makes it focusable.
   * @default []
   */
  keys: { parse: parseKeys, affects: 'input' },

  /**
   * Where focus must be for `keys` and `pause-keys` to work: on the element, or anywhere in its page.
   * @default 'element'
   */
  'keys-from': { parse: keywordParser('element', 'page'), affects: 'input' },

  /**
   * Keys that play and pause, as the button does. They never reach `input`. Makes it focusable.
   * @default []
   */
  'pause-keys': { parse: parseKeys, affects: 'input' },

  /**
   * The scene takes mouse, pen and touch from the page.
   * @default false
   */
  pointer: { parse: parseSwitch, affects: 'input' },

  /**
   * With `pointer`, leaves touch free to scroll and zoom the page, unless its `pointerdown` is prevented.
   * @default false
   */
  'touch-scroll': { parse: parseSwitch, affects: 'input' },
} as const satisfies Record<string, Row>;

export type AttributeName = keyof typeof ATTRIBUTES;
export type Topic = (typeof ATTRIBUTES)[AttributeName]['affects'];

export const ATTRIBUTE_NAMES = Object.keys(ATTRIBUTES) as AttributeName[];
