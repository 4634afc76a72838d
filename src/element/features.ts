import { appendTo } from './box/shadow-tree.js';
import type { Director } from './director.js';
import type { Feature, FeatureClass } from './feature.js';

/** The hooks that take nothing, and are called on every feature alike. */
type News =
  | 'willPlay'
  | 'willShoot'
  | 'willAdvance'
  | 'willRestart'
  | 'willChangePlayer'
  | 'drawWasRequested'
  | 'timeWasSet'
  | 'remakeScene'
  | 'placed'
  | 'synced';

/** The features of one element, each made when it is first used. */
export class Features {
  /** In the order in which they were made. None may count on its place. */
  readonly made: Feature[] = [];
  readonly #director: Director;
  readonly #classes: readonly FeatureClass[];
  readonly #byClass = new Map<FeatureClass, Feature>();
  readonly #slots = new Map<FeatureClass, HTMLSlotElement>();

  constructor(director: Director, classes: readonly FeatureClass[]) {
    this.#director = director;
    this.#classes = classes;
    const { root, picture, overlaySlot } = director.tree;
    overlaySlot.addEventListener('slotchange', () => {
      const { length } = this.made;
      this.makeUsed();
      if (this.made.length > length) director.sync();
    });
    for (const Class of classes) {
      if (!Class.slot) continue;
      const slot = appendTo(Class.slot.isShown ? picture : root, 'slot', Class.slot.name);
      slot.name = Class.slot.name;
      slot.hidden = !Class.slot.isShown;
      slot.addEventListener('slotchange', () => {
        this.use(Class).slotChanged?.();
        director.sync();
      });
      this.#slots.set(Class, slot);
    }
  }

  /** The feature, if it has been made. */
  find<Made extends Feature>(Class: FeatureClass<Made>): Made | undefined {
    return this.#byClass.get(Class) as Made | undefined;
  }

  use<Made extends Feature>(Class: FeatureClass<Made>): Made {
    let feature = this.find(Class);
    if (feature) return feature;
    feature = new Class(this.#director as never);
    this.#byClass.set(Class, feature);
    this.made.push(feature);
    this.#director.element.addController(feature);
    feature.readAttributes?.();
    return feature;
  }

  slotOf(Class: FeatureClass): HTMLSlotElement {
    return this.#slots.get(Class) as HTMLSlotElement;
  }

  /** For a moment that cannot wait for `slotchange`. */
  makeUsed(): void {
    const hasChildren = this.#director.element.firstElementChild !== null;
    for (const Class of this.#classes) {
      const isSlotted = hasChildren && this.#slots.get(Class)?.assignedElements().length;
      if (isSlotted || this.#isNewlyUsed(Class)) this.use(Class);
    }
  }

  hear(attribute: string): void {
    for (const Class of this.#classes) {
      if (!Class.attributes?.includes(attribute)) continue;
      if (this.#isNewlyUsed(Class)) this.use(Class);
      else this.find(Class)?.readAttributes?.(attribute);
    }
  }

  tell(news: News): void {
    for (const feature of this.made) feature[news]?.();
  }

  #isNewlyUsed(Class: FeatureClass): boolean {
    return !this.#byClass.has(Class) && Boolean(Class.isUsed?.(this.#director as never));
  }
}
