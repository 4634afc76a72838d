import type { Director } from '../../element/director.js';
import { originOf } from '../../input/device.js';
import type { Feature } from '../feature.js';
import { takesKeys } from './takes-keys.js';

/** Makes the element focusable while it takes keys, unless the author has set a `tabindex`. */
export class TabIndex implements Feature {
  readonly hears = 'tabindex';
  readonly #director: Director;
  #ownsTabIndex = false;
  #isWriting = false;
  /** Chromium blurs an element at once when a morphing library strips the attribute. */
  #wasBlurredByStripping = false;

  constructor(director: Director) {
    const { element } = director;
    this.#director = director;
    element.addEventListener('blur', (event) => {
      this.#wasBlurredByStripping =
        originOf(event) === element &&
        !this.#isWriting &&
        takesKeys(element) &&
        !element.hasAttribute('tabindex');
    });
    director.add(this);
  }

  applyAttributes(): void {
    if (!this.#isWriting) this.#ownsTabIndex = false;
  }

  synced(): void {
    const { element, connected } = this.#director;
    const isWanted = takesKeys(element);
    const needsChange = isWanted ? !element.hasAttribute('tabindex') : this.#ownsTabIndex;
    if (!connected || !needsChange) return;
    this.#ownsTabIndex = isWanted;
    this.#isWriting = true;
    if (isWanted) element.setAttribute('tabindex', '0');
    else element.removeAttribute('tabindex');
    this.#isWriting = false;
    if (this.#wasBlurredByStripping) element.focus({ preventScroll: true });
    this.#wasBlurredByStripping = false;
  }
}
