import { ancestry, focusedAround } from '../../../element/page/shadow-trees.js';
import { afterDispatch, type InputScene } from './device.js';
import { isFormControl, isGone, matches, SLIDER, TOGGLE } from './focusable.js';

export const GAME_MENU = '[data-game-menu]';
const CONTROL = 'a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]';

const DIRECTIONS = ['up', 'down', 'left', 'right'];

/** Lets the arrow keys and the pads work the overlay's `data-game-menu`, while the element is paused. */
export class Menu {
  readonly #scene: InputScene;

  constructor(scene: InputScene) {
    this.#scene = scene;
  }

  isWorkedBy(name: string): boolean {
    return /^(arrow|pad\d?)(up|down|left|right)$/.test(name) && this.#shownMenu() !== undefined;
  }

  /** Call for a key that is meant for the element. */
  offerKey(name: string, event: KeyboardEvent, origin: EventTarget | undefined): void {
    const direction = name.replace(/^arrow/, '');
    const window = this.#scene.host.ownerDocument.defaultView;
    if (!window || direction === name || !this.#shownMenu()) return;
    const isOwnKey = matches(origin, SLIDER)
      ? isSideways(direction)
      : isFormControl(origin) && !matches(origin, TOGGLE);
    if (isOwnKey) return;
    const take = (): void => {
      const menu = this.#shownMenu();
      if (!menu || event.defaultPrevented || event.eventPhase === event.NONE) return;
      event.preventDefault();
      this.#move(menu, direction);
    };
    // Late, so that the author's listeners can keep the key: a framework's are on an ancestor.
    afterDispatch(event, window, take, window.document);
  }

  /** Returns whether the button is kept from the scene. */
  takesButton(name: string): boolean {
    const menu = this.#shownMenu();
    const { host } = this.#scene;
    const focused = focusedAround(host) ?? undefined;
    const isOutside =
      matches(focused, CONTROL) &&
      !ancestry(focused).includes(host) &&
      !ancestry(host).includes(focused);
    if (!menu || isOutside) return false;
    const control =
      focused && ancestry(focused).includes(menu) ? (focused as HTMLElement) : undefined;
    const direction = name.slice('pad'.length);
    if (name === 'pada') {
      if (control) control.click();
      else this.#move(menu, 'down');
      return true;
    }
    if (isSideways(direction) && matches(control, 'input[type=range]'))
      slide(control as HTMLInputElement, direction);
    else if (DIRECTIONS.includes(direction)) this.#move(menu, direction);
    return false;
  }

  /** Of several, the one with focus, or else the last. */
  #shownMenu(): HTMLElement | undefined {
    const { host, overlay } = this.#scene;
    if (!this.#scene.isPaused()) return undefined;
    const menus = overlay
      .assignedElements({ flatten: true })
      .flatMap(selfAndDescendants)
      .filter(
        (each): each is HTMLElement => matches(each, GAME_MENU) && controlsOf(each).length > 0,
      );
    const around = ancestry(focusedAround(host) ?? undefined);
    return menus.filter((menu) => around.includes(menu)).at(-1) ?? menus.at(-1);
  }

  #move(menu: HTMLElement, direction: string): void {
    const controls = controlsOf(menu);
    const { host } = this.#scene;
    const before = focusedAround(host);
    if (direction === 'up' || direction === 'left') controls.reverse();
    const next = controls.indexOf(before as HTMLElement) + 1;
    // Some have a box and still refuse focus, such as those in a closed <details>.
    for (const control of [...controls.slice(next), ...controls.slice(0, next)]) {
      // After a click, a browser would otherwise show no ring for a pad's move.
      control.focus({ preventScroll: true, focusVisible: true });
      if (focusedAround(host) !== before) return reveal(control, menu);
    }
  }
}

function isSideways(direction: string): boolean {
  return direction === 'left' || direction === 'right';
}

/** In the order in which they are shown, through open shadow trees. */
function selfAndDescendants(element: Element): Element[] {
  const assigned = matches(element, 'slot')
    ? (element as HTMLSlotElement).assignedElements({ flatten: true })
    : null;
  return [
    element,
    ...(assigned ?? [...(element.shadowRoot ?? element).children]).flatMap(selfAndDescendants),
  ];
}

function controlsOf(menu: Element): HTMLElement[] {
  return selfAndDescendants(menu)
    .slice(1)
    .filter(
      (each): each is HTMLElement =>
        matches(each, CONTROL) && !each.matches('[tabindex^="-"]') && !isGone(each),
    );
}

function slide(slider: HTMLInputElement, direction: string): void {
  const before = slider.value;
  const isUp = (direction === 'right') !== (getComputedStyle(slider).direction === 'rtl');
  const step =
    slider.step === 'any'
      ? (Number(slider.max || 100) - Number(slider.min)) / 100
      : Number(slider.step) || 1;
  // Not by `value`, which React watches, and would then take the event for an echo.
  slider.valueAsNumber += isUp ? step : -step;
  if (slider.value === before) return;
  for (const type of ['input', 'change'])
    slider.dispatchEvent(new Event(type, { bubbles: true, composed: type === 'input' }));
}

/** Scrolls a long menu, but never the page, as `scrollIntoView` would. */
function reveal(control: HTMLElement, menu: HTMLElement): void {
  for (const box of ancestry(control).filter((each) => ancestry(each).includes(menu))) {
    const [inner, outer] = [control.getBoundingClientRect(), box.getBoundingClientRect()];
    box.scrollTop += Math.min(0, inner.top - outer.top) || Math.max(0, inner.bottom - outer.bottom);
  }
}
