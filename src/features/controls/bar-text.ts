interface Timed {
  readonly time: number;
  readonly duration: number | null;
  readonly paused: boolean;
}

/** What a screen reader is told of the seek bar. It speaks every change while the bar has focus. */
export class BarText {
  readonly #bar: HTMLInputElement;
  readonly #element: Timed;
  #hasFocus = false;
  #duration: number | null = null;
  #wasPaused: boolean;

  constructor(bar: HTMLInputElement, element: Timed) {
    this.#bar = bar;
    this.#element = element;
    this.#wasPaused = element.paused;
    for (const type of ['focus', 'blur']) {
      bar.addEventListener(type, () => {
        this.#hasFocus = type === 'focus';
        this.#write(1);
      });
    }
  }

  /** Whether the text names another duration than the element's. */
  get isOutdated(): boolean {
    return this.#duration !== this.#element.duration;
  }

  /** For a move that the visitor did not make. */
  follow(): void {
    if (!this.#hasFocus || this.isOutdated) this.#write(1);
  }

  /** For the visitor's own move, with enough decimals to tell one hundredth of the bar from the next. */
  announce(): void {
    const decimals = 3 - Math.ceil(Math.log10(this.#element.duration || 1));
    this.#write(Math.min(Math.max(decimals, 1), 6));
  }

  /** Says once where the scene has been paused. */
  notePause(): void {
    const { paused } = this.#element;
    if (paused && !this.#wasPaused && this.#hasFocus) this.announce();
    this.#wasPaused = paused;
  }

  #write(decimals: number): void {
    const bar = this.#bar;
    const { time, duration } = this.#element;
    this.#duration = duration;
    bar.setAttribute(
      'aria-valuetext',
      `${time.toFixed(decimals)} / ${duration?.toFixed(decimals)} s`,
    );
    // It hides the moving thumb's own value, whose changes would be spoken too.
    if (this.#hasFocus) bar.setAttribute('aria-valuenow', bar.value);
    else bar.removeAttribute('aria-valuenow');
  }
}
