import { isOff } from '../core/parsers.js';
import { warn } from '../core/warn.js';
import { propertyNameOf } from '../element/attributes/store.js';
import { CORE_PARTS, CoreElement, IS_CORE_ONLY, PARTS } from '../element/core-element.js';
import type { Director, Parts } from '../element/director.js';
import type { Feature, FeatureClass } from '../element/feature.js';
import type { PlayOptions } from '../engine/player.js';
import { LEFT_OUT } from '../generated/left-out.js';

const reported = new WeakMap<EventTarget, Set<string>>();

/** An attribute and its property have one key, and so one warning. */
function reportOnce(element: EventTarget, key: string, shown: string): void {
  const keys = reported.get(element) ?? new Set();
  if (keys.has(key)) return;
  reported.set(element, keys.add(key));
  warn(
    `${shown} is not in the core. Load the full script, game-canvas.min.js, or import 'game-canvas'.`,
  );
}

class LeftOutAttributes implements Feature {
  static readonly attributes = LEFT_OUT.attributes;
  readonly #element: Element;

  static isUsed({ element }: Director): boolean {
    return element.hasAttributes();
  }

  constructor({ element }: Director) {
    this.#element = element;
  }

  readAttributes(): void {
    for (const name of LEFT_OUT.attributes) {
      // Frameworks write "false" for what is not wanted.
      if (!isOff(this.#element.getAttribute(name)))
        reportOnce(this.#element, propertyNameOf(name), name);
    }
  }
}

const leftOutInOverlay = ['data-press', 'data-stick', 'data-game-menu'].map(
  (name): FeatureClass =>
    class {
      static isUsed({ element }: Director): boolean {
        return element.firstElementChild !== null && element.querySelector(`[${name}]`) !== null;
      }

      readonly hold = null;

      constructor({ element }: Director) {
        reportOnce(element, name, name);
      }
    },
);

const leftOutSlots = LEFT_OUT.slots.map(
  (name): FeatureClass =>
    class implements Feature {
      static readonly slot = { name, isShown: false };
      readonly #element: Element;

      constructor({ element }: Director) {
        this.#element = element;
      }

      readAttributes(): void {
        reportOnce(this.#element, name, `slot="${name}"`);
      }
    },
);

class UnseededRandom {
  readonly next: () => number;

  constructor(element: EventTarget) {
    this.next = () => {
      reportOnce(element, 'random', 'event.random()');
      return Math.random();
    };
  }

  setSeed(): void {}
  beginEvent(): void {}
}

/** The element of the core entry. It says where to find whatever it lacks. */
export class CoreOnlyElement extends CoreElement {
  /** @internal */
  static readonly [IS_CORE_ONLY] = true;
  /** @internal */
  static override readonly [PARTS]: Parts = {
    ...CORE_PARTS,
    properties: [...CORE_PARTS.properties, ...LEFT_OUT.attributes, ...LEFT_OUT.properties],
    features: [...CORE_PARTS.features, LeftOutAttributes, ...leftOutSlots, ...leftOutInOverlay],
    player: { Random: UnseededRandom },
  };

  constructor() {
    super();
    this.addEventListener('command', (event) => {
      const { command } = event as Event & { command: string };
      if (/^--(play|pause|seek|restart|replay)$/.test(command)) reportOnce(this, command, command);
    });
  }

  /** @internal */
  override play(options?: PlayOptions): void {
    if ((options?.from ?? options?.to) !== undefined)
      reportOnce(this, 'play', 'play({ from, to })');
    super.play();
  }

  static {
    for (const name of [...LEFT_OUT.attributes.map(propertyNameOf), ...LEFT_OUT.properties]) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: Element) {
          reportOnce(this, name, name);
          return undefined;
        },
        set(this: Element, value: unknown) {
          if (value || value === '') reportOnce(this, name, name);
        },
      });
    }
    for (const name of LEFT_OUT.methods) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        writable: true,
        value(this: Element) {
          reportOnce(this, name, `${name}()`);
        },
      });
    }
  }
}
