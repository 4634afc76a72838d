import { delay, listen, type HostWindow, type Stop } from '../../../element/page/listen.js';
import { ancestry, focusedAround } from '../../../element/page/shadow-trees.js';
import { originOf } from './device.js';
import { ADJUSTING, matches } from './focusable.js';

/** Those that Escape closes. A `manual` one, such as a toast, takes no keys. */
const POPOVER = '[popover]:not([popover=manual i])';
const LAYER = `dialog[open], ${POPOVER}, [role=dialog], [role=alertdialog], [role=menu], [role=menubar], [role=listbox]`;
/** Some menus leave focus on their button. */
const OPENER = '[aria-haspopup][aria-expanded=true]';
/** A framework may take this many milliseconds to show the menu that `pause` asked for. */
const MENU_DELAY = 500;

/** Knows which keys the page's dialogs, popovers and menus need, and tells those from a pause menu. */
export class PageLayers {
  readonly #host: HTMLElement;
  /** What opened in answer to the present pause. */
  #pauseMenus: readonly Element[] = [];
  /** What was open before it. Null once the time for an answer is over. */
  #openBefore: readonly Element[] | null = null;
  #cancelTimer: Stop | null = null;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** Whether a pause menu outside the element still makes the rest of the page inert. */
  get isPauseMenuModal(): boolean {
    return this.#pauseMenus.some(isModalDialog);
  }

  watch(window: HostWindow): Stop[] {
    const host = this.#host;
    const options = { capture: true };
    const onPause = (event: Event): void => {
      if (originOf(event) !== host) return;
      this.#cancelTimer?.();
      this.#pauseMenus = [];
      this.#openBefore = this.#shownLayers();
      this.#cancelTimer = delay(window, MENU_DELAY, () => this.#notePauseMenus());
    };
    return [
      listen(host, 'pause', onPause, options),
      // Whatever opens after the visitor's next press answers that press.
      ...['keydown', 'pointerdown'].map((type) =>
        listen(window, type, () => this.#notePauseMenus(), options),
      ),
    ];
  }

  /** Whether a key that is aimed at `origin` is the page's. */
  keeps(name: string, origin: EventTarget | undefined, isPaused: boolean): boolean {
    const host = this.#host;
    const around = ancestry(host);
    const isForeign = (layer: Element): boolean =>
      !around.includes(layer) &&
      !ancestry(layer).includes(host) &&
      !(isPaused && this.#pauseMenus.includes(layer));
    const path = ancestry(origin);
    const focused = path.filter((node) => isLayer(node) && isForeign(node));
    if (focused.some((layer) => isModalDialog(layer) || layer.matches('[aria-modal=true]')))
      return true;
    const isInMenu = focused.length > 0 || (matches(origin, OPENER) && isForeign(origin));
    if (isInMenu && (name === 'escape' || ADJUSTING.test(name))) return true;
    if (name === 'escape' && this.#find(POPOVER, origin).filter(isOpenPopover).some(isForeign))
      return true;
    // Focus falls to the body when a dialog's focused control is removed.
    const modals = this.#find('dialog[open]', origin).filter(isModalDialog);
    return !path.some(isModalDialog) && modals.length > 0 && modals.every(isForeign);
  }

  #notePauseMenus(): void {
    const before = this.#openBefore;
    if (!before) return;
    this.#cancelTimer?.();
    this.#openBefore = null;
    this.#pauseMenus = this.#shownLayers().filter((layer) => !before.includes(layer));
  }

  #shownLayers(): Element[] {
    const focused = focusedAround(this.#host) ?? undefined;
    const shown = this.#find(`${LAYER}, ${OPENER}`, focused).filter(
      (layer) => layer.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) ?? true,
    );
    // One that has only begun to fade in is known by its focus.
    return [...shown, ...ancestry(focused).filter(isLayer)];
  }

  /** Searches the trees that hold the element or the focus. */
  #find(selector: string, focused: EventTarget | undefined): Element[] {
    const nodes = [...ancestry(this.#host), ...ancestry(focused)];
    const roots = new Set(nodes.map((node) => node.getRootNode() as ParentNode));
    return [...roots].flatMap((root) => [...root.querySelectorAll(selector)]);
  }
}

function isLayer(element: Element): boolean {
  return element.matches(LAYER);
}

// Within `:is()`, a browser that lacks the pseudo-class does not throw.
function isModalDialog(element: Element): boolean {
  return element.matches('dialog[open]') && element.matches(':is(:modal)');
}

function isOpenPopover(element: Element): boolean {
  return element.matches(':is(:popover-open)');
}
