import type { ShadowTree } from '../../element/box/shadow-tree.js';
import { listen, type HostWindow, type Stop } from '../../element/page/listen.js';
import { holds } from '../../element/page/shadow-trees.js';
import type { Source } from './params.js';
import { camelCase, valueOf, type Entries, type Value } from './values.js';

/** One CSS custom property of the element. */
export class CssSource implements Source {
  readonly #tree: ShadowTree;
  readonly #property: string;
  #value: Value;

  constructor(tree: ShadowTree, property: string) {
    this.#tree = tree;
    this.#property = property;
  }

  read(): Entries {
    const { host } = this.#tree.root;
    const window = host.ownerDocument.defaultView;
    // Environment a page there is no style, so the last value stays.
    if (window && host.isConnected) {
      this.#value = this.#valueOf(
        window.getComputedStyle(host).getPropertyValue(this.#property).trim(),
        window,
      );
    }
    return this.#value === undefined
      ? []
      : [[camelCase(this.#property.slice('--'.length)), this.#value]];
  }

  #valueOf(text: string, window: Window): Value {
    if (text === '') return undefined;
    // Minifiers drop the zero of 0.5.
    const value = valueOf(
      text.replace(/^(-?)\.(\d+)$/, (_, sign: string, digits: string) => `${sign}0.${digits}`),
    );
    if (typeof value !== 'string') return value;
    // A canvas knows neither the element's colour nor its scheme. The probe inherits both.
    const { probe } = this.#tree;
    probe.style.color = '';
    probe.style.color = text;
    return probe.style.color === '' ? text : window.getComputedStyle(probe).color;
  }
}

/** Calls back when an element's custom properties may have changed, other than by its own attributes. */
export function watchTheme(host: Element, window: HostWindow, onChange: () => void): Stop[] {
  const { document } = window;
  const observer = new window.MutationObserver(onChange);
  for (const element of [document.documentElement, document.body]) {
    if (element) observer.observe(element, { attributes: true });
  }
  const onTransition = ({ target }: Event): unknown => holds(target as Element, host) && onChange();
  const scheme = window.matchMedia?.('(prefers-color-scheme: dark)');
  return [
    () => observer.disconnect(),
    ...(scheme ? [listen(scheme, 'change', onChange)] : []),
    // The event does not leave a shadow tree.
    ...[document, host.getRootNode()].map((root) =>
      listen(root, 'transitionend', onTransition, { capture: true }),
    ),
    // A style sheet may have come late.
    listen(window, 'load', onChange),
  ];
}
