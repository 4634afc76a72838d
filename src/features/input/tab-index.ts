import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';
import { originOf } from './devices/device.js';
import { takesKeys } from './input.js';

/** Makes the element focusable while it takes keys, unless the author has set a `tabindex`. */
export class TabIndex implements Feature {
  static readonly attributes = ['keys', 'pause-keys', 'actions', 'tabindex'];
  static readonly isUsed = takesKeys;
  readonly #director: Director;
  #isWanted = false;
  #ownsTabIndex = false;
  #isWriting = false;
  #wasFocusable = false;
  /** Chromium blurs an element at once when a morphing library strips the attribute. */
  #wasBlurredByStripping = false;

  constructor(director: Director) {
    const { element } = director;
    this.#director = director;
    element.addEventListener('blur', (event) => {
      this.#wasBlurredByStripping =
        originOf(event) === element &&
        !this.#isWriting &&
        this.#isWanted &&
        !element.hasAttribute('tabindex');
    });
  }

  readAttributes(changed?: string): void {
    this.#isWanted = takesKeys(this.#director);
    if (changed === 'tabindex' && !this.#isWriting) this.#ownsTabIndex = false;
  }

  synced(): void {
    const { element, connected } = this.#director;
    const isWanted = this.#isWanted;
    const needsChange = isWanted ? !element.hasAttribute('tabindex') : this.#ownsTabIndex;
    if (!connected || !needsChange) return;
    this.#ownsTabIndex = isWanted;
    this.#isWriting = true;
    if (isWanted) element.setAttribute('tabindex', '0');
    else element.removeAttribute('tabindex');
    this.#isWriting = false;
    if (this.#wasBlurredByStripping) element.focus({ preventScroll: true });
    else if (!this.#wasFocusable && hasMissedAutofocus(element)) element.focus();
    this.#wasFocusable = true;
    this.#wasBlurredByStripping = false;
  }
}

/** A browser passes over a tag that cannot take focus yet. These are its own conditions. */
function hasMissedAutofocus({ autofocus, ownerDocument: page }: HTMLElement): boolean {
  const window = page.defaultView;
  // There is no `frameElement` in a frame of another origin.
  const isOwnPage = window?.top === window || Boolean(window?.frameElement);
  return (
    autofocus && isOwnPage && page.activeElement === page.body && !page.querySelector(':target')
  );
}
