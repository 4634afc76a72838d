import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';
import { listen, type HostWindow, type Stop } from '../../element/page/listen.js';
import { focusedAround, ShadowListener } from '../../element/page/shadow-trees.js';
import { Watch } from '../../element/page/watch.js';
import { afterDispatch, originOf } from './devices/device.js';
import { BUTTON, isFormControl, isGone, matches, TOGGLE } from './devices/focusable.js';
import { SCREEN_KEY } from './devices/screen-keys.js';
import { SCREEN_STICK } from './devices/screen-sticks.js';
import { takesKeys } from './input.js';

/** Brings focus back from the overlay to an element that takes keys, so that they go on working. */
export class Focus implements Feature {
  static readonly attributes = ['keys', 'pause-keys', 'actions'];
  static readonly isUsed = takesKeys;
  readonly #director: Director;
  readonly #watch: Watch;
  /** The button that a mouse or a finger went down on, and whether focus was kept from it. */
  #press: { button: HTMLElement; wasPrevented: boolean; isByLabel: boolean } | null = null;
  #stopFollowing: Stop | null = null;

  constructor(director: Director) {
    this.#director = director;
    this.#watch = new Watch(director.element, (window) => this.#watchOverlay(window), {
      enabled: false,
    });
  }

  readAttributes(): void {
    this.#watch.enabled = takesKeys(this.#director);
  }

  /** Focus elsewhere in the page is left alone. */
  willPlay(): void {
    if (this.#watch.enabled && this.#hasFocusWithin()) this.#takeFocus();
  }

  #hasFocusWithin(): boolean {
    const { element, tree } = this.#director;
    // Not `:focus-within`, which some browsers drop while the window is in the background.
    const holders = [element, ...tree.overlaySlot.assignedElements({ flatten: true })];
    return holders.some((holder) => holder.contains(focusedNear(holder)));
  }

  #focused(): Element | null {
    return focusedAround(this.#director.element);
  }

  #takeFocus(): void {
    this.#director.element.focus({ preventScroll: true });
  }

  #watchOverlay(window: HostWindow): Stop[] {
    const { box } = this.#director.tree;
    const options = { capture: true };
    // The box does not hear focus move within a menu that has a shadow tree of its own.
    const inMenus = new ShadowListener('focusin', (event) => {
      if (this.#hasFocusWithin()) this.#follow(originOf(event) as HTMLElement, window);
    });
    const onFocus = (event: Event): void => {
      const path = event.composedPath();
      inMenus.stop();
      inMenus.listenAlong(path.slice(0, path.indexOf(box)));
      this.#follow(path[0] as HTMLElement, window);
    };
    return [
      listen<MouseEvent>(box, 'mousedown', (event) => this.#onMouseDown(event), options),
      listen<MouseEvent>(box, 'click', (event) => this.#onClick(event, window), options),
      listen(box, 'keydown', () => (this.#press = null), options),
      listen(box, 'focusin', onFocus),
      () => inMenus.stop(),
      () => this.#stopFollowing?.(),
    ];
  }

  /** A tap brings this event too. */
  #onMouseDown(event: MouseEvent): void {
    const path = event.composedPath();
    const inside = path.slice(0, path.indexOf(this.#director.tree.box));
    const isKey = inside.some((node) => matches(node, `${SCREEN_KEY}, ${SCREEN_STICK}`));
    const controls = inside.map((node) =>
      matches(node, 'label') ? ((node as HTMLLabelElement).control ?? node) : node,
    );
    // The innermost one counts: a text field may lie in a checkbox's label.
    const control = controls.find((node) => matches(node, BUTTON) || isFormControl(node));
    const button = matches(control, `${BUTTON}, ${TOGGLE}`) ? control : null;
    const { element } = this.#director;
    // Any other holder of focus must lose it as usual: a text field commits its value then.
    const wasPrevented =
      element.running &&
      [element, element.ownerDocument.body].some((node) => node === this.#focused());
    this.#press =
      button && !isKey && event.button === 0
        ? { button, wasPrevented, isByLabel: !inside.includes(button) }
        : null;
    // If focus never leaves, held keys stay held, and the page hears no blur.
    if (this.#press && wasPrevented) event.preventDefault();
  }

  #onClick(event: MouseEvent, window: HostWindow): void {
    const press = this.#press;
    if (!press || !event.composedPath().includes(press.button)) return;
    this.#press = null;
    const before = this.#focused();
    const settle = (unmoved: readonly (Element | null)[]): void => {
      if (!unmoved.includes(this.#focused())) return;
      if (this.#director.element.running || isGone(press.button)) this.#takeFocus();
      else if (press.wasPrevented) press.button.focus({ preventScroll: true });
    };
    afterDispatch(event, window, () => settle([before, window.document.body]));
    // WebKit gives a label's control focus only after its click.
    if (press.isByLabel) window.setTimeout(() => settle([press.button]));
  }

  /** No one event tells, in every browser, that the focused element has been removed or hidden. */
  #follow(focused: HTMLElement, window: HostWindow): void {
    this.#stopFollowing?.();
    const { document, MutationObserver, ResizeObserver } = window;
    const check = (): void => {
      if (this.#stopFollowing !== stop) return;
      const active = this.#focused();
      const isLost =
        isGone(focused) && [focused, document.body, null].includes(active as HTMLElement);
      if (isLost || active !== focused) stop();
      if (isLost) this.#takeFocus();
    };
    const mutations = new MutationObserver(check);
    mutations.observe(this.#director.element, { attributes: true, childList: true, subtree: true });
    const sizes = ResizeObserver ? new ResizeObserver(check) : null;
    sizes?.observe(focused);
    // Chromium blurs an element just before it removes it.
    const stopListening = listen(focused, 'blur', () => queueMicrotask(check));
    const stop = (): void => {
      mutations.disconnect();
      sizes?.disconnect();
      stopListening();
      this.#stopFollowing = null;
    };
    this.#stopFollowing = stop;
  }
}

/** The focused element as the tree that `node` is in sees it. */
function focusedNear(node: Node): Element | null {
  return (node.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement ?? null;
}
