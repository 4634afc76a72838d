import { appendTo } from '../../element/box/shadow-tree.js';
import type { Director } from '../../element/director.js';
import type { Feature, Hold } from '../../element/feature.js';
import { delay, type Stop } from '../../element/page/listen.js';
import { BarGesture } from './bar-gesture.js';
import { takeBarKeys } from './bar-keys.js';
import { BarText } from './bar-text.js';
import { togglePlaying } from './toggle.js';

const STEPS = 1000;
/** The bar's own step is finer than an arrow's, so that the thumb moves smoothly. */
const STEPS_FOR_AN_ARROW = STEPS / 100;
/** Each move of the thumb costs a layout. */
const FOLLOW_PERIOD = 0.1;
/** How long a playing scene waits for the next key that goes back, which it would otherwise outrun. */
const REWIND_WAIT_MS = 1000;

/** The seek bar of `controls` with a `duration`. It exists only while it is shown. */
export class SeekBar implements Feature {
  static readonly attributes = ['controls'];
  readonly #director: Director;
  #bar: HTMLInputElement | null = null;
  #stopFollowing: Stop | null = null;
  #gesture: BarGesture | null = null;
  #text: BarText | null = null;
  #cancelRewindWait: Stop | null = null;
  #cancelTimer: Stop | null = null;
  #followedAt = -Infinity;

  static isUsed({ element }: Director): boolean {
    return element.controls;
  }

  constructor(director: Director) {
    this.#director = director;
  }

  get hold(): Hold | null {
    return this.#gesture?.isDragging || this.#cancelRewindWait ? 'still' : null;
  }

  hostDisconnected(): void {
    this.#letGo();
    // The next window has a clock of its own.
    this.#followedAt = -Infinity;
  }

  willPlay(): void {
    this.#endRewindWait();
  }

  timeWasSet(): void {
    this.#follow();
  }

  synced(): void {
    const director = this.#director;
    const { controls, duration, seekLabel } = director.element;
    const isWanted = controls && duration !== null && director.player.canGoBack;
    if (!isWanted || director.isHeld('failed') || director.isHeld('following')) return this.#hide();
    this.#bar ??= this.#create();
    this.#bar.setAttribute('aria-label', seekLabel);
    this.#follow();
    this.#text?.notePause();
  }

  /** Where the element's time lies on the bar, in steps. */
  get #position(): number {
    const { time, duration } = this.#director.element;
    return (STEPS * time) / (duration || 1);
  }

  #create(): HTMLInputElement {
    const bar = Object.assign(appendTo(this.#director.tree.box, 'input'), {
      type: 'range',
      max: `${STEPS}`,
      value: '0',
    });
    bar.setAttribute('part', 'seek');
    this.#text = new BarText(bar, this.#director.element);
    this.#gesture = new BarGesture(bar, {
      choose: (position) => this.#seek(position),
      putThumbBack: () => (bar.valueAsNumber = Math.round(this.#position)),
      dragChanged: () => this.#director.sync(),
    });
    takeBarKeys(bar, {
      nudge: (direction) => this.#seek(this.#position + direction * STEPS_FOR_AN_ARROW),
      willGoBack: () => this.#beginRewindWait(),
      togglePlaying: () => togglePlaying(this.#director),
    });
    this.#stopFollowing = this.#director.onAfterFrame(() => this.#follow());
    return bar;
  }

  #hide(): void {
    this.#bar?.remove();
    this.#stopFollowing?.();
    this.#letGo();
    this.#bar = this.#gesture = this.#text = null;
  }

  #letGo(): void {
    this.#gesture?.abandon();
    this.#endRewindWait();
    this.#clearTimer();
  }

  #seek(position: number): void {
    const { element, player } = this.#director;
    // An export ignores the visitor. The thumb goes back with its next frame.
    if (player.isExporting) return;
    if (this.#bar) this.#bar.valueAsNumber = Math.round(position);
    // Rounding must not leave the last arrow a hair short of the end.
    const fraction = position > STEPS - 1e-6 ? 1 : position / STEPS;
    element.time = fraction * (element.duration ?? 0);
    this.#text?.announce();
    element.requestDraw();
  }

  #beginRewindWait(): void {
    const { element, clock, player } = this.#director;
    if (element.paused || player.isExporting) return;
    this.#cancelRewindWait?.();
    this.#cancelRewindWait = delay(clock.scope, REWIND_WAIT_MS, () => this.#endRewindWait());
    this.#director.sync();
  }

  #endRewindWait(): void {
    if (!this.#cancelRewindWait) return;
    this.#cancelRewindWait();
    this.#cancelRewindWait = null;
    this.#director.sync();
  }

  #follow(): void {
    const { clock, connected } = this.#director;
    const bar = this.#bar;
    if (!bar || !connected || this.#gesture?.isDragging) return;
    const position = Math.round(this.#position);
    if (position === bar.valueAsNumber && !this.#text?.isOutdated) return;
    const wait = this.#followedAt + FOLLOW_PERIOD - clock.now();
    if (wait > 1e-6) return this.#followLater(wait);
    this.#clearTimer();
    this.#followedAt = clock.now();
    bar.valueAsNumber = position;
    this.#text?.follow();
  }

  /** A scene at rest may have no further frame to do it in. */
  #followLater(seconds: number): void {
    const { clock, player } = this.#director;
    if (this.#cancelTimer || player.running) return;
    this.#cancelTimer = delay(clock.scope, Math.ceil(1000 * seconds), () => {
      this.#cancelTimer = null;
      this.#follow();
    });
  }

  #clearTimer(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = null;
  }
}
