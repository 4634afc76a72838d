import { appendTo } from '../../dom/append-to.js';

/** The button of `controls`. It exists only while it is shown. */
export class PlayButton {
  readonly #parent: Element;
  readonly #onPress: () => void;
  #button: HTMLButtonElement | null = null;

  constructor(parent: Element, onPress: () => void) {
    this.#parent = parent;
    this.#onPress = onPress;
  }

  show(action: 'play' | 'pause', label: string): void {
    if (!this.#button) {
      this.#button = appendTo(this.#parent, 'button');
      this.#button.setAttribute('part', 'button');
      this.#button.addEventListener('click', this.#onPress);
    }
    if (this.#button.className !== action) this.#button.className = action;
    this.#button.setAttribute('aria-label', label);
  }

  hide(): void {
    this.#button?.remove();
    this.#button = null;
  }
}
