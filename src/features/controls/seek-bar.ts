import { appendTo } from '../../dom/append-to.js';
import { delay } from '../../dom/delay.js';
import { listen, type Stop } from '../../dom/watch.js';
import type { Director } from '../../element/director.js';
import type { Feature, Hold } from '../feature.js';

const STEPS = 1000;
const STEPS_FOR_AN_ARROW = STEPS / 100;
/** Each move of the thumb costs a layout. */
const FOLLOW_PERIOD = 0.1;
/** A page or a slide show must not take these for its own. */
const KEPT_EVENTS = [
  'input',
  'change',
  'keydown',
  'keyup',
  'click',
  'pointerdown',
  'pointermove',
  'pointerup',
  'mousedown',
  'mouseup',
  'touchstart',
  'touchmove',
  'touchend',
];
const SEEK_KEYS = /^(Arrow|Page|Home$|End$)/;

/** The seek bar of `controls` with a `duration`. It exists only while it is shown. */
export class SeekBar implements Feature {
  readonly #director: Director;
  #bar: HTMLInputElement | null = null;
  #stopFollowing: Stop | null = null;
  #stopDrag: Stop | null = null;
  #cancelTimer: Stop | null = null;
  #followedAt = -Infinity;
  #describedDuration: number | null = null;

  constructor(director: Director) {
    this.#director = director;
    director.add(this);
  }

  get hold(): Hold | null {
    return this.#stopDrag ? 'still' : null;
  }

  hostDisconnected(): void {
    this.#endDrag();
    this.#clearTimer();
    // The next window has a clock of its own.
    this.#followedAt = -Infinity;
  }

  sought(): void {
    this.#follow();
  }

  synced(): void {
    const { element } = this.#director;
    const isWanted =
      element.controls && element.duration !== null && !this.#director.isHeld('failed');
    if (!isWanted) return this.#hide();
    this.#bar ??= this.#create();
    this.#bar.setAttribute('aria-label', element.seekLabel);
    this.#follow();
  }

  /** Where the element's time lies on the bar, in steps. */
  get #position(): number {
    const { time, duration } = this.#director.element;
    return (STEPS * time) / (duration ?? 1);
  }

  #create(): HTMLInputElement {
    const bar = Object.assign(appendTo(this.#director.tree.box, 'input'), {
      type: 'range',
      max: `${STEPS}`,
      value: '0',
    });
    bar.setAttribute('part', 'seek');
    bar.addEventListener('input', () => this.#seek(bar.valueAsNumber));
    bar.addEventListener('keydown', (event) => this.#onKeyDown(event, bar));
    bar.addEventListener('pointerdown', (event) => event.button === 0 && this.#beginDrag(bar));
    for (const type of KEPT_EVENTS) {
      bar.addEventListener(type, (event) => {
        // Other keys, such as Tab and Escape, are still the page's.
        if (!('key' in event) || SEEK_KEYS.test(String(event.key))) event.stopPropagation();
      });
    }
    this.#stopFollowing = this.#director.onFrame(() => this.#follow());
    return bar;
  }

  #hide(): void {
    this.#bar?.remove();
    this.#bar = null;
    this.#describedDuration = null;
    this.#stopFollowing?.();
    this.#clearTimer();
    this.#endDrag();
  }

  /** The bar's own step is finer than an arrow's, so that the thumb moves smoothly. */
  #onKeyDown(event: KeyboardEvent, bar: HTMLInputElement): void {
    const rightward = getComputedStyle(bar).direction === 'rtl' ? -1 : 1;
    const directions: Record<string, number> = {
      ArrowRight: rightward,
      ArrowLeft: -rightward,
      ArrowUp: 1,
      ArrowDown: -1,
    };
    const direction = directions[event.key];
    if (!direction || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    const position = this.#position + direction * STEPS_FOR_AN_ARROW;
    bar.valueAsNumber = Math.round(position);
    this.#seek(position);
  }

  #seek(position: number): void {
    const { element, player } = this.#director;
    // An export ignores the visitor. The thumb goes back with its next frame.
    if (player.isRecording) return;
    // Rounding must not leave the last arrow a hair short of the end.
    const fraction = position > STEPS - 1e-6 ? 1 : position / STEPS;
    element.time = fraction * (element.duration ?? 0);
    this.#describe();
    element.requestDraw();
  }

  #beginDrag(bar: HTMLInputElement): void {
    const window = bar.ownerDocument.defaultView;
    if (!window || this.#stopDrag) return;
    // On the window, because the pointer may be let go anywhere.
    const stops = ['pointerup', 'pointercancel'].map((type) =>
      listen(window, type, () => this.#endDrag(), { capture: true }),
    );
    stops.push(listen(window, 'blur', () => this.#endDrag()));
    this.#stopDrag = () => stops.forEach((stop) => stop());
    this.#director.sync();
  }

  #endDrag(): void {
    if (!this.#stopDrag) return;
    this.#stopDrag();
    this.#stopDrag = null;
    this.#director.sync();
  }

  #follow(): void {
    const { element, clock, connected } = this.#director;
    const bar = this.#bar;
    if (!bar || !connected || this.#stopDrag) return;
    const position = Math.round(this.#position);
    if (position === bar.valueAsNumber && element.duration === this.#describedDuration) return;
    const wait = this.#followedAt + FOLLOW_PERIOD - clock.now();
    if (wait > 1e-6) return this.#followLater(wait);
    this.#clearTimer();
    this.#followedAt = clock.now();
    bar.valueAsNumber = position;
    this.#describe();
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

  #describe(): void {
    const { time, duration } = this.#director.element;
    this.#describedDuration = duration;
    this.#bar?.setAttribute('aria-valuetext', `${time.toFixed(1)} / ${duration?.toFixed(1)} s`);
  }
}
