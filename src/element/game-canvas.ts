import type { FrameEvent, LagEvent } from '../canvas/events.js';
import { FrameClock } from '../canvas/frame-clock.js';
import { Recorder } from '../canvas/recorder.js';
import { Stage } from '../canvas/stage.js';
import { naturalSize } from '../core/fit.js';
import { paceOf } from '../core/pace.js';
import type { FramesOptions } from '../core/recording.js';
import { toScenePoint } from '../core/to-scene.js';
import { AssetsController } from './assets-controller.js';
import { AttributeProperties } from './attribute-properties.js';
import { ATTRIBUTE_NAMES, propertyNameOf, readAttribute, readTime } from './attributes.js';
import type { AttributeName } from './attributes.js';
import { Focusability } from './focusability.js';
import { HandlerProperty } from './handler-property.js';
import { InViewController } from './in-view-controller.js';
import { InputController } from './input-controller.js';
import { MotionController } from './motion-controller.js';
import { PixelRatioController } from './pixel-ratio-controller.js';
import { PlayButton } from './play-button.js';
import { PrintController } from './print-controller.js';
import { ShadowTree } from './shadow-tree.js';
import { SizeController } from './size-controller.js';
import { adoptStyles } from './styles.js';
import { TabController } from './tab-controller.js';

const WRITABLE_PROPERTIES = [...ATTRIBUTE_NAMES.map(propertyNameOf), 'time', 'onupdate', 'ondraw'];
const LAYOUT_ATTRIBUTES = ['width', 'height', 'fit', 'pixelated', 'max-dpr', 'no-clear'];

interface GameCanvasEventMap extends Omit<HTMLElementEventMap, 'resize'> {
  update: FrameEvent;
  draw: FrameEvent;
  lag: LagEvent;
  resize: Event;
}

type Listener<Fired> = (this: GameCanvasElement, event: Fired) => void;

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
 * @slot - The canvas's fallback content, as in `<canvas>`.
 * @slot assets - Images that are not shown. The first frame waits until each has loaded or failed.
 * @slot overlay - Content that lies over the picture. The space round it lets the pointer through.
 * @csspart canvas - The canvas, which covers the scene.
 * @csspart button - The play/pause button of `controls`.
 */
export class GameCanvasElement extends AttributeProperties {
  readonly #tree = new ShadowTree(this);
  readonly #size = new SizeController(this, this.#tree, () => this.#redrawIfResized());
  readonly #tab = new TabController(this, () => this.#syncLoop());
  readonly #view = new InViewController(this, () => this.#syncLoop());
  readonly #motion = new MotionController(this, () => this.#syncLoop());
  readonly #assets = new AssetsController(this, this.#tree.assetsSlot, () => this.#syncLoop());
  readonly #print = new PrintController(this, () => this.#drawForPrint());
  readonly #button = new PlayButton(this.#tree.box, () =>
    this.#isStopped ? this.play() : this.pause(),
  );
  readonly #focus = new Focusability(this);
  readonly #input = new InputController(this, {
    isRunning: () => this.running,
    includes: (node) => this.#tree.isPicture(node),
    toScene: (event) => this.toScene(event),
  });
  readonly #stage = new Stage({
    target: this,
    canvas: this.#tree.canvas,
    viewport: this.#size,
    input: this.#input.source,
    pace: paceOf(this),
  });
  readonly #recorder = new Recorder(this.#stage, {
    onChange: () => this.#syncLoop(),
    assetsSettled: () => this.#assets.settled(),
    createCanvas: () => this.ownerDocument.createElement('canvas'),
  });
  readonly #onupdate = new HandlerProperty<GameCanvasElement, FrameEvent>(this, 'update');
  readonly #ondraw = new HandlerProperty<GameCanvasElement, FrameEvent>(this, 'draw');
  /** The clock of the window that the element is connected in. */
  #clock: FrameClock | null = null;
  #wasPaused = false;

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...(super.observedAttributes ?? []), ...ATTRIBUTE_NAMES, 'tabindex'];
  }

  constructor() {
    super();
    new PixelRatioController(this, () => this.#redrawIfResized());
    this.#takeEarlyProperties();
    this.#tree.setNaturalSize(naturalSize(this));
    this.#applyAttributes();
  }

  /** Game time in seconds. It can be set. */
  get time(): number {
    return this.#stage.time;
  }
  set time(value: number | string) {
    this.#stage.time = readTime(value, this.#stage.time);
    this.#stage.loop.markStale();
  }

  /** The number of updates so far. */
  get frame(): number {
    return this.#stage.frame;
  }

  /** True while the loop is sending updates. */
  get running(): boolean {
    return this.#stage.loop.running;
  }

  /** The number of draws in the last second. */
  get measuredFps(): number {
    return this.#stage.loop.drawsInLastSecond;
  }

  /** The scene's width in its own units. */
  get sceneWidth(): number {
    return this.#stage.layout.scene.width;
  }

  /** The scene's height in its own units. */
  get sceneHeight(): number {
    return this.#stage.layout.scene.height;
  }

  /** The canvas. Its `width` and `height` count bitmap pixels, and are the element's to set. */
  get canvas(): HTMLCanvasElement {
    if (!this.lazy) this.#stage.prepareEarly();
    return this.#tree.canvas;
  }

  /** The canvas's 2D context. Null only where nothing can be drawn, as in jsdom. */
  get ctx(): CanvasRenderingContext2D {
    if (!this.lazy) this.#stage.prepareEarly();
    return this.#stage.surface.ctx as CanvasRenderingContext2D;
  }

  /** A handler for `update`. */
  get onupdate(): ((this: GameCanvasElement, event: FrameEvent) => void) | null {
    return this.#onupdate.value;
  }
  set onupdate(handler: Listener<FrameEvent> | null | undefined) {
    this.#onupdate.value = handler;
  }

  /** A handler for `draw`. */
  get ondraw(): ((this: GameCanvasElement, event: FrameEvent) => void) | null {
    return this.#ondraw.value;
  }
  set ondraw(handler: Listener<FrameEvent> | null | undefined) {
    this.#ondraw.value = handler;
  }

  /**
   * Turns `paused` off, and starts a scene that is held still for reduced motion. With `keys`, it
   * brings focus back from the overlay or the button.
   */
  play(): void {
    if (this.keys.length > 0) this.#focus.reclaim();
    this.#motion.release();
    this.#syncLoop();
    this.paused = false;
  }

  /** Turns `paused` on. */
  pause(): void {
    this.paused = true;
  }

  /**
   * Runs one update of one step and one draw, now. Works paused, asleep or detached. Ignored inside
   * a frame and during a recording.
   */
  step(): void {
    this.#size.invalidate();
    if (!this.#recorder.active) this.#stage.step();
  }

  /** Asks for a draw on the next refresh, without an update. */
  requestDraw(): void {
    this.#stage.loop.requestDraw();
  }

  /** Turns `{ clientX, clientY }`, such as a mouse event, into `{ x, y }` in scene units. */
  toScene(point: { clientX: number; clientY: number }): { x: number; y: number } {
    this.#size.invalidate();
    const onScreen = { x: point.clientX, y: point.clientY };
    return toScenePoint(onScreen, this.#tree.corners, this.#stage.layout);
  }

  /**
   * For `for await`: suspends the live loop, and gives exactly `count` frames, `1 / fps` apart, at
   * `scale` pixels per scene unit. Takes `{ count, fps = 60, scale = 1 }`.
   */
  frames(options: FramesOptions): AsyncGenerator<HTMLCanvasElement, void> {
    this.#size.invalidate();
    return this.#recorder.frames(options);
  }

  override addEventListener<Type extends keyof GameCanvasEventMap>(
    type: Type,
    listener: Listener<GameCanvasEventMap[Type]>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  override addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void;
  override addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void {
    super.addEventListener(...args);
    if (args[0] === 'draw') this.#stage.loop.markStale();
  }

  declare removeEventListener: (<Type extends keyof GameCanvasEventMap>(
    type: Type,
    listener: Listener<GameCanvasEventMap[Type]>,
    options?: boolean | EventListenerOptions,
  ) => void) &
    HTMLElement['removeEventListener'];

  override connectedCallback(): void {
    super.connectedCallback();
    const window = this.ownerDocument.defaultView;
    this.#clock = window && new FrameClock(window);
    adoptStyles(this.#tree.root);
    this.#tree.reinsertFallbackSlot();
    this.#wasPaused = this.paused;
    this.#applyAttributes();
  }

  override disconnectedCallback(): void {
    this.#clock = null;
    super.disconnectedCallback();
    this.#syncLoop();
  }

  override attributeChangedCallback(
    name: string,
    before: string | null,
    text: string | null,
  ): void {
    super.attributeChangedCallback(name, before, text);
    if (name === 'tabindex') this.#focus.noteTabIndexWritten();
    if (before === text) return;
    // Read now, so that a bad value is reported when it is set.
    if (ATTRIBUTE_NAMES.includes(name as AttributeName)) readAttribute(this, name as AttributeName);
    if (LAYOUT_ATTRIBUTES.includes(name)) {
      this.#tree.setNaturalSize(naturalSize(this));
      this.#size.invalidate();
      this.requestDraw();
    }
    this.#applyAttributes();
    this.#announcePauseChange();
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.#tree.root;
  }

  /** A value set before the tag was defined is an own property, which would hide the accessor. */
  #takeEarlyProperties(): void {
    for (const name of WRITABLE_PROPERTIES) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  #applyAttributes(): void {
    if (this.#clock) this.#focus.setWanted(this.keys.length > 0);
    this.#tree.setTakesPointer(this.pointer);
    this.#input.take(this.keys, this.pointer);
    this.#stage.noClear = this.noClear;
    this.#view.enabled = this.#print.enabled = this.lazy;
    this.#motion.enabled = this.controls;
    this.#syncLoop();
  }

  /** Whether the button offers to play. */
  get #isStopped(): boolean {
    return this.paused || this.#motion.holds;
  }

  /** Where nothing can be drawn, as in jsdom, images never load either. */
  get #awaitsAssets(): boolean {
    return !this.#stage.loop.hasStarted && this.#assets.pending && this.#stage.surface.ctx !== null;
  }

  /** The one place that says whether the scene may run and draw. */
  #syncLoop(): void {
    const conditions = {
      suspended: (this.lazy && !this.#view.inView) || this.#awaitsAssets || this.#recorder.active,
      still: this.#isStopped || this.playbackRate === 0,
      lazy: this.lazy,
      tabHidden: this.#tab.hidden,
      whenHidden: this.whenHidden,
    };
    this.#stage.loop.configure(this.#clock, conditions, paceOf(this));
    if (!this.controls) this.#button.hide();
    else if (this.#isStopped) this.#button.show('play', this.playLabel);
    else this.#button.show('pause', this.pauseLabel);
  }

  #announcePauseChange(): void {
    if (!this.#clock || this.paused === this.#wasPaused) return;
    this.#wasPaused = this.paused;
    this.dispatchEvent(new Event(this.paused ? 'pause' : 'play'));
  }

  #drawForPrint(): void {
    if (!this.#awaitsAssets && !this.#recorder.active) this.#stage.drawNow();
  }

  #redrawIfResized(): void {
    this.#size.invalidate();
    if (this.#stage.layout !== this.#stage.surface.layout) this.requestDraw();
  }
}
