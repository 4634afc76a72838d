import type { Director } from '../../element/director.js';
import type { Feature } from '../feature.js';

/** Makes the element focusable while it takes keys, unless the author has set a `tabindex`. */
export class Focus implements Feature {
  readonly hears = 'tabindex';
  readonly #director: Director;
  #ownsTabIndex = false;
  #isWriting = false;

  constructor(director: Director) {
    this.#director = director;
    director.add(this);
  }

  applyAttributes(): void {
    if (!this.#isWriting) this.#ownsTabIndex = false;
  }

  synced(): void {
    const { element, connected } = this.#director;
    const wanted = element.keys.length > 0;
    const needsChange = wanted ? !element.hasAttribute('tabindex') : this.#ownsTabIndex;
    if (!connected || !needsChange) return;
    this.#ownsTabIndex = wanted;
    this.#isWriting = true;
    if (wanted) element.setAttribute('tabindex', '0');
    else element.removeAttribute('tabindex');
    this.#isWriting = false;
  }

  /** Moves focus from the overlay or the button to the element. Focus elsewhere is left alone. */
  willPlay(): void {
    const { element } = this.#director;
    if (element.keys.length === 0) return;
    // Not `:focus-within`, which some browsers drop while the window is in the background.
    const { activeElement } = element.getRootNode() as Partial<DocumentOrShadowRoot>;
    if (element.contains(activeElement ?? null)) element.focus({ preventScroll: true });
  }
}
