import { ReactiveElement } from 'lit';
import { readAttribute, writeAttribute } from './attributes.js';

type Unset = null | undefined;

/** A property for each attribute. The doc comments here feed the manifest and the reference. */
export abstract class AttributeProperties extends ReactiveElement {
  /**
   * Target updates a second, up to 1000. Never the measured rate.
   * @attr fps
   * @default null
   */
  get fps(): number | null {
    return readAttribute(this, 'fps');
  }
  set fps(value: number | string | Unset) {
    writeAttribute(this, 'fps', value);
  }

  /**
   * Stops updates. The scene is still drawn.
   * @attr paused
   * @default false
   */
  get paused(): boolean {
    return readAttribute(this, 'paused');
  }
  set paused(value: boolean | string | Unset) {
    writeAttribute(this, 'paused', value);
  }

  /**
   * Makes every `dt` exactly one step, and skips draws to keep up with the clock.
   * @attr frame-skip
   * @default false
   */
  get frameSkip(): boolean {
    return readAttribute(this, 'frame-skip');
  }
  set frameSkip(value: boolean | string | Unset) {
    writeAttribute(this, 'frame-skip', value);
  }

  /**
   * With `frame-skip`, draws on every refresh and gives `alpha`. No effect without it.
   * @attr interpolate
   * @default false
   */
  get interpolate(): boolean {
    return readAttribute(this, 'interpolate');
  }
  set interpolate(value: boolean | string | Unset) {
    writeAttribute(this, 'interpolate', value);
  }

  /**
   * Most seconds of game time that may be owed, from 0 to `Infinity`; never less than two steps.
   * Unset, it is 1 under `when-hidden="wait"` and unlimited otherwise.
   * @attr max-lag
   * @default null
   */
  get maxLag(): number | null {
    return readAttribute(this, 'max-lag');
  }
  set maxLag(value: number | string | Unset) {
    writeAttribute(this, 'max-lag', value);
  }

  /**
   * What a hidden tab does to game time. `catch-up` and `run` imply `frame-skip`.
   * @attr when-hidden
   * @default 'wait'
   */
  get whenHidden(): 'wait' | 'catch-up' | 'run' {
    return readAttribute(this, 'when-hidden');
  }
  set whenHidden(value: 'wait' | 'catch-up' | 'run' | Unset) {
    writeAttribute(this, 'when-hidden', value);
  }

  /**
   * The speed of game time, from 0 to 16.
   * @attr playback-rate
   * @default 1
   */
  get playbackRate(): number {
    return readAttribute(this, 'playback-rate');
  }
  set playbackRate(value: number | string | Unset) {
    writeAttribute(this, 'playback-rate', value);
  }

  /**
   * The scene's width in its own units. Unset, it follows the box.
   * @attr width
   * @default null
   */
  get width(): number | null {
    return readAttribute(this, 'width');
  }
  set width(value: number | string | Unset) {
    writeAttribute(this, 'width', value);
  }

  /**
   * The scene's height in its own units. Unset, it follows the box.
   * @attr height
   * @default null
   */
  get height(): number | null {
    return readAttribute(this, 'height');
  }
  set height(value: number | string | Unset) {
    writeAttribute(this, 'height', value);
  }

  /**
   * How the scene is placed in a box of another shape.
   * @attr fit
   * @default 'contain'
   */
  get fit(): 'contain' | 'cover' | 'fill' | 'integer' {
    return readAttribute(this, 'fit');
  }
  set fit(value: 'contain' | 'cover' | 'fill' | 'integer' | Unset) {
    writeAttribute(this, 'fit', value);
  }

  /**
   * One bitmap pixel per scene unit, scaled without smoothing.
   * @attr pixelated
   * @default false
   */
  get pixelated(): boolean {
    return readAttribute(this, 'pixelated');
  }
  set pixelated(value: boolean | string | Unset) {
    writeAttribute(this, 'pixelated', value);
  }

  /**
   * Upper limit on the pixel ratio used.
   * @attr max-dpr
   * @default null
   */
  get maxDpr(): number | null {
    return readAttribute(this, 'max-dpr');
  }
  set maxDpr(value: number | string | Unset) {
    writeAttribute(this, 'max-dpr', value);
  }

  /**
   * Keeps the picture between frames, and at its scene coordinates across resizes.
   * @attr no-clear
   * @default false
   */
  get noClear(): boolean {
    return readAttribute(this, 'no-clear');
  }
  set noClear(value: boolean | string | Unset) {
    writeAttribute(this, 'no-clear', value);
  }

  /**
   * Sleeps while out of view. Paused, it draws only when something has changed.
   * @attr lazy
   * @default false
   */
  get lazy(): boolean {
    return readAttribute(this, 'lazy');
  }
  set lazy(value: boolean | string | Unset) {
    writeAttribute(this, 'lazy', value);
  }

  /**
   * Shows a play/pause button, and holds the scene still if the visitor prefers reduced motion.
   * @attr controls
   * @default false
   */
  get controls(): boolean {
    return readAttribute(this, 'controls');
  }
  set controls(value: boolean | string | Unset) {
    writeAttribute(this, 'controls', value);
  }

  /**
   * The button's accessible name while the scene stands still.
   * @attr play-label
   * @default 'Play'
   */
  get playLabel(): string {
    return readAttribute(this, 'play-label');
  }
  set playLabel(value: string | Unset) {
    writeAttribute(this, 'play-label', value);
  }

  /**
   * The button's accessible name while the scene plays.
   * @attr pause-label
   * @default 'Pause'
   */
  get pauseLabel(): string {
    return readAttribute(this, 'pause-label');
  }
  set pauseLabel(value: string | Unset) {
    writeAttribute(this, 'pause-label', value);
  }

  /**
   * The `KeyboardEvent.code` names that the scene takes from the page. Makes it focusable.
   * @attr keys
   * @default []
   */
  get keys(): readonly string[] {
    return readAttribute(this, 'keys');
  }
  set keys(value: readonly string[] | string | Unset) {
    writeAttribute(this, 'keys', value);
  }

  /**
   * The scene takes mouse, pen and touch from the page.
   * @attr pointer
   * @default false
   */
  get pointer(): boolean {
    return readAttribute(this, 'pointer');
  }
  set pointer(value: boolean | string | Unset) {
    writeAttribute(this, 'pointer', value);
  }
}
