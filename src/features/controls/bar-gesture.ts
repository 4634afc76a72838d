import { listen, type Stop } from '../../element/page/listen.js';

/** How far a finger may stray, in CSS pixels, and still be tapping. */
const SLOP = 8;

interface GestureListener {
  /** The visitor has chosen this value of the bar. */
  choose(value: number): void;
  /** The browser has moved the thumb for a finger that may only be scrolling. */
  putThumbBack(): void;
  dragChanged(): void;
}

/** Tells a tap or a drag on a range input from a swipe that scrolls. Browsers move the thumb for all three. */
export class BarGesture {
  readonly #bar: HTMLInputElement;
  readonly #listener: GestureListener;
  #state: 'none' | 'unsure' | 'dragging' | 'scrolling' = 'none';
  /** Where a tap would go. */
  #offered: number | null = null;
  /** Touch events go on after scrolling has cancelled the pointer, and may still move the thumb. */
  #touch: Event | null = null;
  #stops: Stop[] = [];

  constructor(bar: HTMLInputElement, listener: GestureListener) {
    this.#bar = bar;
    this.#listener = listener;
    bar.addEventListener('input', () => this.#onInput());
    bar.addEventListener('pointerdown', (event) => event.button === 0 && this.#begin(event));
    bar.addEventListener('keydown', () => (this.#touch = null));
    bar.addEventListener('touchstart', (event) => (this.#touch = event), { passive: true });
    for (const type of ['touchend', 'touchcancel'])
      bar.addEventListener(type, () => this.#forgetTouch());
  }

  get isDragging(): boolean {
    return this.#state === 'dragging';
  }

  /** For when the rest of the gesture may never be heard. */
  abandon(): void {
    this.#touch = null;
    this.#end();
  }

  /** Not at once: Firefox moves the thumb once more as the finger lifts. */
  #forgetTouch(): void {
    const touch = this.#touch;
    this.#bar.ownerDocument.defaultView?.setTimeout(() => {
      if (this.#touch === touch) this.#touch = null;
    });
  }

  #onInput(): void {
    const value = this.#bar.valueAsNumber;
    if (this.isDragging || (this.#state === 'none' && !this.#touch))
      return this.#listener.choose(value);
    if (this.#state === 'unsure') this.#offered = value;
    this.#listener.putThumbBack();
  }

  #begin(press: PointerEvent): void {
    const window = this.#bar.ownerDocument.defaultView;
    if (!window || this.#state !== 'none') return;
    // On the window, because the pointer may be let go anywhere.
    const follow = (type: string, listener: (event: PointerEvent) => void): Stop =>
      listen<PointerEvent>(
        window,
        type,
        (event) => event.pointerId === press.pointerId && listener(event),
        { capture: true },
      );
    this.#stops = [
      follow('pointermove', (event) => this.#onMove(press, event)),
      follow('pointerup', () => this.#onLift()),
      follow('pointercancel', () => this.#end()),
      listen(window, 'blur', () => this.abandon()),
    ];
    if (['touch', 'pen'].includes(press.pointerType)) this.#state = 'unsure';
    else this.#beginDrag();
  }

  #onMove(press: PointerEvent, { clientX, clientY }: PointerEvent): void {
    const across = Math.abs(clientX - press.clientX);
    const down = Math.abs(clientY - press.clientY);
    if (this.#state !== 'unsure' || Math.max(across, down) <= SLOP) return;
    if (across > down) this.#beginDrag();
    else this.#state = 'scrolling';
  }

  #onLift(): void {
    if (this.#state === 'unsure') this.#chooseOffered();
    this.#end();
  }

  #beginDrag(): void {
    this.#state = 'dragging';
    this.#listener.dragChanged();
    this.#chooseOffered();
  }

  #chooseOffered(): void {
    if (this.#offered !== null) this.#listener.choose(this.#offered);
  }

  #end(): void {
    const wasDragging = this.isDragging;
    for (const stop of this.#stops.splice(0)) stop();
    this.#state = 'none';
    this.#offered = null;
    if (wasDragging) this.#listener.dragChanged();
  }
}
