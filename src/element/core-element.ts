/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- The class defines or inherits every member of the interface. */
// Not from 'lit', which would make a bundler keep its template engine.
import { ReactiveElement } from '@lit/reactive-element';
import { readTime, type AttributeTable } from '../core/parsers.js';
import type { FrameEvent, LagEvent } from '../engine/events.js';
import type { CoreProperties } from '../generated/properties.js';
import { HandlerProperty } from './attributes/handler-property.js';
import { OwnProperties } from './attributes/own-properties.js';
import { propertyNameOf } from './attributes/store.js';
import { CORE_ATTRIBUTES } from './attributes/table.js';
import { Box } from './box/box.js';
import { ShadowTree } from './box/shadow-tree.js';
import { Director, type Parts } from './director.js';
import { Playback } from './playback.js';

/** The events of the loop and the picture. */
export interface CoreEvents {
  update: FrameEvent;
  draw: FrameEvent;
  lag: LagEvent;
  play: Event;
  pause: Event;
  resize: Event;
  ended: Event;
}

export const CORE_PARTS: Omit<Parts, 'player'> = {
  attributes: CORE_ATTRIBUTES,
  properties: ['time', 'onupdate', 'ondraw'],
  features: [Box, Playback],
};

/** These are symbols, so that no name of a subclass can meet them. */
export const PARTS = Symbol();
export const DIRECTOR = Symbol();
export const TAKE_FIELDS = Symbol();

/** Marks a class that has no features. It is registered, for a full script that is loaded later. */
export const IS_CORE_ONLY = Symbol.for('game-canvas.core');

/** Gives a class a property for each row of a table. */
export function defineProperties(prototype: object, table: AttributeTable): void {
  for (const [name, parse] of Object.entries(table)) {
    Object.defineProperty(prototype, propertyNameOf(name), {
      configurable: true,
      get(this: CoreElement) {
        const director = this[DIRECTOR];
        return name === 'duration' ? director.duration : director.attributes.read(name, parse);
      },
      set(this: CoreElement, value: unknown) {
        this[DIRECTOR].attributes.write(name, parse, value);
      },
    });
  }
}

const joinedStyles = new WeakMap<Parts, string>();

/** As one sheet, since each one that an element adopts costs time. */
function stylesOf(parts: Parts): string {
  if (!joinedStyles.has(parts))
    joinedStyles.set(parts, parts.features.map(({ styles }) => styles ?? '').join(''));
  return joinedStyles.get(parts) ?? '';
}

export interface CoreElement<EventMap> extends CoreProperties {
  removeEventListener<Type extends keyof EventMap & string>(
    type: Type,
    listener: (this: this, event: EventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement['removeEventListener']>): void;
}

/** The loop and the picture. It has members and a lifecycle, and leaves the rules to its parts. */
export class CoreElement<
  EventMap = Omit<HTMLElementEventMap, keyof CoreEvents> & CoreEvents,
> extends ReactiveElement {
  /** @internal */
  declare static readonly [PARTS]: Parts;
  /** @internal */
  readonly [DIRECTOR]: Director;
  readonly #director: Director;
  readonly #ownProperties: OwnProperties;
  #onupdate: HandlerProperty<this, FrameEvent> | undefined;
  #ondraw: HandlerProperty<this, FrameEvent> | undefined;

  static {
    defineProperties(this.prototype, CORE_ATTRIBUTES);
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    const { attributes, features } = this[PARTS];
    const heard = features.flatMap((feature) => feature.attributes ?? []);
    return [
      ...new Set([...(super.observedAttributes ?? []), ...Object.keys(attributes), ...heard]),
    ];
  }

  constructor() {
    super();
    const { [PARTS]: parts, shadowRootOptions } = this.#class;
    const director = new Director(
      this as unknown as CoreElement,
      new ShadowTree(this, shadowRootOptions),
      parts,
    );
    this.#director = this[DIRECTOR] = director;
    for (const feature of CORE_PARTS.features) director.features.use(feature);
    this.#ownProperties = new OwnProperties(this, [
      ...Object.keys(parts.attributes),
      ...parts.properties,
    ]);
    this.#ownProperties.takeEarlyValues();
  }

  /** Game time in seconds. It can be set. A `duration` holds it between 0 and that; without one it may be negative. */
  get time(): number {
    return this.#director.position.time;
  }
  set time(value: number | string) {
    this.#director.seek(readTime(value, this.time));
  }

  /** The number of updates so far. */
  get frame(): number {
    return this.#director.position.frame;
  }

  /** True while the loop is sending updates. */
  get running(): boolean {
    return this.#director.player.running;
  }

  /** True while `time` stands at `duration`, without `loop`. */
  get ended(): boolean {
    return this.#director.position.ended;
  }

  /** The number of draws in the last second. */
  get measuredFps(): number {
    return this.#director.player.measuredFps;
  }

  /** The scene's width in its own units. */
  get sceneWidth(): number {
    return this.#director.player.layout.scene.width;
  }

  /** The scene's height in its own units. */
  get sceneHeight(): number {
    return this.#director.player.layout.scene.height;
  }

  /** The canvas, with its 2D context open. Its `width` and `height` count bitmap pixels, and are the element's to set. */
  get canvas(): HTMLCanvasElement {
    this.#director.player.exposeContext();
    return this.#director.tree.canvas;
  }

  /** The canvas's 2D context. Null while the scene runs in a worker, and where nothing can be drawn, as in jsdom. */
  get ctx(): CanvasRenderingContext2D {
    return this.#director.player.exposeContext() as CanvasRenderingContext2D;
  }

  /** A handler for `update`. */
  get onupdate(): ((this: this, event: FrameEvent) => void) | null {
    return this.#onupdate?.value ?? null;
  }
  set onupdate(handler: ((this: this, event: FrameEvent) => void) | null | undefined) {
    (this.#onupdate ??= new HandlerProperty(this, 'update')).value = handler;
  }

  /** A handler for `draw`. */
  get ondraw(): ((this: this, event: FrameEvent) => void) | null {
    return this.#ondraw?.value ?? null;
  }
  set ondraw(handler: ((this: this, event: FrameEvent) => void) | null | undefined) {
    (this.#ondraw ??= new HandlerProperty(this, 'draw')).value = handler;
  }

  /** Turns `paused` off, and rewinds a scene that has ended. */
  play(): void {
    this.#director.features.tell('willPlay');
    this.paused = false;
  }

  /** Turns `paused` on. */
  pause(): void {
    this.paused = true;
  }

  /**
   * Runs one update of one step and one draw, now. Works paused, asleep or detached. Ignored inside
   * a frame, during a recording, and until the scene is there.
   */
  step(): void {
    this.#ownProperties.takeFields();
    this.#director.step();
  }

  /** Asks for a draw on the next refresh, without an update. */
  requestDraw(): void {
    this.#director.features.tell('drawWasRequested');
    this.#director.player.requestDraw();
  }

  /** Turns `{ clientX, clientY }`, such as a mouse event, into `{ x, y }` in scene units. */
  toScene(point: { clientX: number; clientY: number }): { x: number; y: number } {
    return this.#director.box.toScene({ x: point.clientX, y: point.clientY });
  }

  /** @internal */
  [TAKE_FIELDS](): void {
    this.#ownProperties.takeFields();
  }

  override addEventListener<Type extends keyof EventMap & string>(
    type: Type,
    listener: (this: this, event: EventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  override addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void;
  override addEventListener(
    type: string,
    listener: unknown,
    options?: boolean | AddEventListenerOptions,
  ): void {
    super.addEventListener(type, listener as EventListener, options);
    this.#director.listenerAdded(type);
  }

  override connectedCallback(): void {
    this.#ownProperties.takeFields();
    const { tree } = this.#director;
    const { [PARTS]: parts, elementStyles } = this.#class;
    tree.sheets.adopt([stylesOf(parts), ...elementStyles]);
    tree.reinsertFallbackSlot();
    super.connectedCallback();
    this.#director.connect();
  }

  /** Keeps the loop, focus and held keys through `moveBefore()`. */
  connectedMoveCallback(): void {
    this.#director.tree.reinsertFallbackSlot();
  }

  override disconnectedCallback(): void {
    this.#director.disconnect();
    super.disconnectedCallback();
  }

  override attributeChangedCallback(
    name: string,
    before: string | null,
    text: string | null,
  ): void {
    this.#ownProperties.takeFields();
    super.attributeChangedCallback(name, before, text);
    const director = this.#director;
    const { attributes } = this.#class[PARTS];
    const parse = Object.hasOwn(attributes, name) ? attributes[name] : undefined;
    if (parse) {
      if (before === text) return director.features.made.forEach((each) => each.setAgain?.(name));
      // Read now, so that a bad value is reported when it is set. The former one was in its time.
      const value = director.attributes.read(name, parse);
      const former = parse(before, () => undefined, name);
      this.requestUpdate(propertyNameOf(name), former, undefined, true, value);
    }
    director.attributeChanged(name);
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.#director.tree.root;
  }

  get #class(): typeof CoreElement {
    return this.constructor as typeof CoreElement;
  }
}
