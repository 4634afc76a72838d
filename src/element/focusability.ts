/** Makes the host focusable while it takes keys, unless the author has set a `tabindex`. */
export class Focusability {
  readonly #host: HTMLElement;
  #ownsTabIndex = false;
  #isWriting = false;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** Call whenever `tabindex` is written, by anyone. */
  noteTabIndexWritten(): void {
    if (!this.#isWriting) this.#ownsTabIndex = false;
  }

  setWanted(wanted: boolean): void {
    const host = this.#host;
    const needsChange = wanted ? !host.hasAttribute('tabindex') : this.#ownsTabIndex;
    if (!needsChange) return;
    this.#ownsTabIndex = wanted;
    this.#isWriting = true;
    if (wanted) host.setAttribute('tabindex', '0');
    else host.removeAttribute('tabindex');
    this.#isWriting = false;
  }

  /** Moves focus from the host's overlay or button to the host. Focus elsewhere is left alone. */
  reclaim(): void {
    const host = this.#host;
    // Not `:focus-within`, which some browsers drop while the window is in the background.
    const { activeElement } = host.getRootNode() as Partial<DocumentOrShadowRoot>;
    if (host.contains(activeElement ?? null)) host.focus({ preventScroll: true });
  }
}
