import {
  HUGE,
  keywordParser,
  limitParser,
  numberParser,
  parseFps,
  parseLength,
  parseSwitch,
  TINY,
  type AttributeTable,
} from '../../core/parsers.js';

/** The attributes of the loop and the picture. Each row reads its text, and knows the default. */
export const CORE_ATTRIBUTES = {
  /**
   * Target updates a second, up to 1000. Never the measured rate.
   * @default null
   */
  fps: parseFps,

  /**
   * Stops updates. The scene is still drawn.
   * @default false
   */
  paused: parseSwitch,

  /**
   * Makes every `dt` exactly one step, and skips draws to keep up with the clock.
   * @default false
   */
  'frame-skip': parseSwitch,

  /**
   * With `frame-skip`, draws on every refresh and gives `alpha`. No effect without it.
   * @default false
   */
  interpolate: parseSwitch,

  /**
   * Most seconds of game time that may be owed, from 0 to `Infinity`; never less than two steps.
   * Unset, it is 1 under `when-hidden="wait"` and unlimited otherwise.
   * @default null
   */
  'max-lag': limitParser({ min: 0, unit: 's', accepted: 'seconds from 0 to Infinity' }),

  /**
   * What a hidden tab does to game time. `catch-up` and `run` imply `frame-skip`.
   * @default 'wait'
   */
  'when-hidden': keywordParser('wait', 'catch-up', 'run'),

  /**
   * The speed of game time, from 0 to 16.
   * @default 1
   */
  'playback-rate': numberParser(1, {
    min: 0,
    max: 16,
    unit: 'x',
    accepted: 'a number from 0 to 16',
  }),

  /**
   * The seconds of game time after which the scene ends, or loops. During a replay, the property gives the run's length.
   * @default null
   */
  duration: numberParser(null, { min: 1e-6, max: HUGE, unit: 's', accepted: 'seconds above 0' }),

  /**
   * Wraps `time` round at `duration`. No effect without it.
   * @default false
   */
  loop: parseSwitch,

  /**
   * The scene's width in its own units. Unset, it follows the box.
   * @default null
   */
  width: parseLength,

  /**
   * The scene's height in its own units. Unset, it follows the box.
   * @default null
   */
  height: parseLength,

  /**
   * How the scene is placed in a box of another shape.
   * @default 'contain'
   */
  fit: keywordParser('contain', 'cover', 'fill', 'integer', 'expand'),

  /**
   * One bitmap pixel per scene unit, scaled without smoothing.
   * @default false
   */
  pixelated: parseSwitch,

  /**
   * Upper limit on the pixel ratio used.
   * @default null
   */
  'max-dpr': limitParser({ min: TINY, unit: 'x', accepted: 'a number above 0' }),

  /**
   * Keeps the picture between frames, and at its scene coordinates across resizes.
   * @default false
   */
  'no-clear': parseSwitch,

  /**
   * Tells the browser that pixels will often be read. Read when the context is opened.
   * @default false
   */
  'will-read-frequently': parseSwitch,

  /**
   * The colour space of the bitmap and of exported pictures. Read when the context is opened.
   * @default 'srgb'
   */
  'color-space': keywordParser('srgb', 'display-p3'),
} as const satisfies AttributeTable;
