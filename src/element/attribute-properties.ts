/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- The class defines every member of the interface. */
import { ReactiveElement } from 'lit';
import { ATTRIBUTE_NAMES, propertyNameOf, readAttribute, writeAttribute } from './attributes.js';

type Unset = null | undefined;

/** The types of the properties. The doc comments here feed the manifest and the reference. */
export interface AttributeProperties {
  /**
   * Target updates a second, up to 1000. Never the measured rate.
   * @default null
   */
  get fps(): number | null;
  set fps(value: number | string | Unset);

  /**
   * Stops updates. The scene is still drawn.
   * @default false
   */
  get paused(): boolean;
  set paused(value: boolean | string | Unset);

  /**
   * Makes every `dt` exactly one step, and skips draws to keep up with the clock.
   * @default false
   */
  get frameSkip(): boolean;
  set frameSkip(value: boolean | string | Unset);

  /**
   * With `frame-skip`, draws on every refresh and gives `alpha`. No effect without it.
   * @default false
   */
  get interpolate(): boolean;
  set interpolate(value: boolean | string | Unset);

  /**
   * Most seconds of game time that may be owed, from 0 to `Infinity`; never less than two steps.
   * Unset, it is 1 under `when-hidden="wait"` and unlimited otherwise.
   * @default null
   */
  get maxLag(): number | null;
  set maxLag(value: number | string | Unset);

  /**
   * What a hidden tab does to game time. `catch-up` and `run` imply `frame-skip`.
   * @default 'wait'
   */
  get whenHidden(): 'wait' | 'catch-up' | 'run';
  set whenHidden(value: 'wait' | 'catch-up' | 'run' | Unset);

  /**
   * The speed of game time, from 0 to 16.
   * @default 1
   */
  get playbackRate(): number;
  set playbackRate(value: number | string | Unset);

  /**
   * The scene's width in its own units. Unset, it follows the box.
   * @default null
   */
  get width(): number | null;
  set width(value: number | string | Unset);

  /**
   * The scene's height in its own units. Unset, it follows the box.
   * @default null
   */
  get height(): number | null;
  set height(value: number | string | Unset);

  /**
   * How the scene is placed in a box of another shape.
   * @default 'contain'
   */
  get fit(): 'contain' | 'cover' | 'fill' | 'integer';
  set fit(value: 'contain' | 'cover' | 'fill' | 'integer' | Unset);

  /**
   * One bitmap pixel per scene unit, scaled without smoothing.
   * @default false
   */
  get pixelated(): boolean;
  set pixelated(value: boolean | string | Unset);

  /**
   * Upper limit on the pixel ratio used.
   * @default null
   */
  get maxDpr(): number | null;
  set maxDpr(value: number | string | Unset);

  /**
   * Keeps the picture between frames, and at its scene coordinates across resizes.
   * @default false
   */
  get noClear(): boolean;
  set noClear(value: boolean | string | Unset);

  /**
   * Sleeps while out of view. Paused, it draws only when something has changed.
   * @default false
   */
  get lazy(): boolean;
  set lazy(value: boolean | string | Unset);

  /**
   * Shows a play/pause button, and holds the scene still if the visitor prefers reduced motion.
   * @default false
   */
  get controls(): boolean;
  set controls(value: boolean | string | Unset);

  /**
   * The button's accessible name while the scene stands still.
   * @default 'Play'
   */
  get playLabel(): string;
  set playLabel(value: string | Unset);

  /**
   * The button's accessible name while the scene plays.
   * @default 'Pause'
   */
  get pauseLabel(): string;
  set pauseLabel(value: string | Unset);

  /**
   * The `KeyboardEvent.code` names that the scene takes from the page. Makes it focusable.
   * @default []
   */
  get keys(): readonly string[];
  set keys(value: readonly string[] | string | Unset);

  /**
   * The scene takes mouse, pen and touch from the page.
   * @default false
   */
  get pointer(): boolean;
  set pointer(value: boolean | string | Unset);
}

/** Has a property for each row of the attribute table. */
export abstract class AttributeProperties extends ReactiveElement {
  static {
    for (const name of ATTRIBUTE_NAMES) {
      Object.defineProperty(this.prototype, propertyNameOf(name), {
        configurable: true,
        get(this: Element) {
          return readAttribute(this, name);
        },
        set(this: Element, value: unknown) {
          writeAttribute(this, name, value);
        },
      });
    }
  }
}
