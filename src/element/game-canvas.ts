import type { ReactiveElement } from 'lit';
import { addFeatures } from '../features/all.js';
import { exportFrames, type FramesOptions } from '../features/export/frames.js';
import { exportPicture, type BlobOptions } from '../features/export/picture.js';
import { WHEN_READY } from '../features/export/when-ready.js';
import type { FrameEvent } from '../player/events.js';
import { OwnProperties } from './attributes/own-properties.js';
import { formerValue, isAttributeName, propertyNameOf, readTime } from './attributes/store.js';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from './attributes/table.js';
import { WithAttributes } from './attributes/with-attributes.js';
import { ShadowTree } from './box/shadow-tree.js';
import { adoptStyles } from './box/sheets.js';
import { Director } from './director.js';
import type { GameCanvasEventMap } from './event-map.js';
import { HandlerProperty } from './handler-property.js';
import type { SceneSource } from './scene-source.js';

/**
 * An animated canvas scene that runs its own loop while it is connected.
 *
 * @tagname game-canvas
 * @fires {FrameEvent} update - Advance the scene by `dt`. Fires zero or more times a frame.
 * @fires {FrameEvent} draw - Draw the scene on `ctx`. Fires once a frame, after its updates.
 * @fires {Event} play - `paused` was turned off on a connected element.
 * @fires {Event} pause - `paused` was turned on on a connected element.
 * @fires {Event} resize - The scene's size differs from the last frame's. Comes before the next draw.
 * @fires {LagEvent} lag - More game time was owed than `max-lag` allows; `dropped` says how much.
 * @fires {ProgressEvent} progress - A file in `assets` has loaded or failed. `loaded` and `total` count files.
 * @fires {ErrorEvent} error - The scene could not be loaded, or its function failed.
 * @fires {Event} ended - An update has reached `duration`, without `loop`. Comes at the end of that frame.
 * @slot - The canvas's fallback content, as in `<canvas>`.
 * @slot assets - Images, audio and video that are not shown. The first frame waits until each has loaded or failed.
 * @slot poster - Content that covers the box until the first frame is drawn.
 * @slot overlay - Content that lies over the picture. The space round it lets the pointer through.
 * @csspart canvas - The canvas, which covers the scene.
 * @csspart button - The play/pause button of `controls`.
 * @csspart seek - The seek bar of `controls` with `duration`: a range input.
 */
export class GameCanvasElement extends WithAttributes {
  readonly #director = new Director(this, new ShadowTree(this, this.#class.shadowRootOptions));
  readonly #features = addFeatures(this.#director);
  readonly #ownProperties = new OwnProperties(this);
  readonly #onupdate = new HandlerProperty<GameCanvasElement, FrameEvent>(this, 'update');
  readonly #ondraw = new HandlerProperty<GameCanvasElement, FrameEvent>(this, 'draw');

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...(super.observedAttributes ?? []), ...ATTRIBUTE_NAMES, 'tabindex'];
  }

  constructor() {
    super();
    this.#ownProperties.takeEarlyValues();
    this.#director.applyAttributes();
  }

  /** A scene, or a function, promise, module or `Worker` that leads to one. It reads back what was set. */
  get scene(): SceneSource | null {
    return this.#features.scene.value as SceneSource | null;
  }
  set scene(value: SceneSource | null | undefined) {
    const before = this.scene;
    this.#features.scene.value = value;
    this.requestUpdate('scene', before);
  }

  /** Game time in seconds. It can be set, and is held between 0 and any `duration`. */
  get time(): number {
    return this.#director.player.time;
  }
  set time(value: number | string) {
    this.#director.player.seek(readTime(value, this.time));
    this.#director.tell('sought');
  }

  /** The number of updates so far. */
  get frame(): number {
    return this.#director.player.frame;
  }

  /** True while the loop is sending updates. */
  get running(): boolean {
    return this.#director.player.running;
  }

  /** True while `time` stands at `duration`, without `loop`. */
  get ended(): boolean {
    return this.#director.player.ended;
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
    this.#director.player.lendContext();
    return this.#director.tree.canvas;
  }

  /** The canvas's 2D context. Null while the scene runs in a worker, and where nothing can be drawn, as in jsdom. */
  get ctx(): CanvasRenderingContext2D {
    return this.#director.player.lendContext() as CanvasRenderingContext2D;
  }

  /** A handler for `update`. */
  get onupdate(): ((this: GameCanvasElement, event: FrameEvent) => void) | null {
    return this.#onupdate.value;
  }
  set onupdate(handler: ((this: GameCanvasElement, event: FrameEvent) => void) | null | undefined) {
    this.#onupdate.value = handler;
  }

  /** A handler for `draw`. */
  get ondraw(): ((this: GameCanvasElement, event: FrameEvent) => void) | null {
    return this.#ondraw.value;
  }
  set ondraw(handler: ((this: GameCanvasElement, event: FrameEvent) => void) | null | undefined) {
    this.#ondraw.value = handler;
  }

  /**
   * Turns `paused` off, starts a scene that is held still for reduced motion, and rewinds one that has ended. With `keys`, it
   * brings focus back from the overlay or the button.
   */
  play(): void {
    this.#director.tell('willPlay');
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
    this.#director.tell('willStep');
    this.#director.player.step();
  }

  /** Asks for a draw on the next refresh, without an update. */
  requestDraw(): void {
    this.#director.player.requestDraw();
  }

  /** Turns `{ clientX, clientY }`, such as a mouse event, into `{ x, y }` in scene units. */
  toScene(point: { clientX: number; clientY: number }): { x: number; y: number } {
    return this.#director.box.toScene({ x: point.clientX, y: point.clientY });
  }

  /**
   * For `for await`: suspends the live loop, and gives exactly `count` frames, `1 / fps` apart, at
   * `scale` pixels per scene unit. Takes `{ count, fps = 60, scale = 1, from }`.
   */
  frames(options?: FramesOptions): AsyncGenerator<HTMLCanvasElement, void> {
    this.#ownProperties.takeFields();
    return exportFrames(this.#director, options);
  }

  /** Resolves to a picture of the present moment, with no update. Takes `{ type = 'image/png', quality, scale = 1 }`. */
  toBlob(options?: BlobOptions): Promise<Blob> {
    this.#ownProperties.takeFields();
    return exportPicture(this.#director, options);
  }

  /** @internal */
  [WHEN_READY](): Promise<void> {
    this.#ownProperties.takeFields();
    return this.#director.whenReady();
  }

  override addEventListener<Type extends keyof GameCanvasEventMap>(
    type: Type,
    listener: (this: GameCanvasElement, event: GameCanvasEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  override addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void;
  override addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void {
    super.addEventListener(...args);
    if (args[0] === 'draw') this.#director.player.redrawAtRest();
  }

  declare removeEventListener: (<Type extends keyof GameCanvasEventMap>(
    type: Type,
    listener: (this: GameCanvasElement, event: GameCanvasEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ) => void) &
    HTMLElement['removeEventListener'];

  override connectedCallback(): void {
    this.#ownProperties.takeFields();
    const { tree } = this.#director;
    adoptStyles(tree, this.#class.elementStyles);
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
    if (name === 'tabindex') this.#director.applyAttributes(name);
    if (!isAttributeName(name) || before === text) return;
    // Lit reads the property here, so a bad value is reported when it is set.
    this.requestUpdate(propertyNameOf(name), formerValue(name, before));
    this.#director.applyAttributes(ATTRIBUTES[name].affects);
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.#director.tree.root;
  }

  get #class(): typeof ReactiveElement {
    return this.constructor as typeof ReactiveElement;
  }
}
