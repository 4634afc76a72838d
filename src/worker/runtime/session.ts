import { isSameLayout, type Layout } from '../../core/fit.js';
import type { Shot } from '../../core/loop.js';
import type { Canvas } from '../../player/canvas.js';
import type { LagEvent } from '../../player/events.js';
import { FrameClock } from '../../player/frame-clock.js';
import { LocalPlayer } from '../../player/local-player.js';
import type { PlayerHost } from '../../player/player.js';
import type { Batch, Command, Dataset, News, PageState, Report } from '../messages.js';

/** Holds the real player in a worker: carries out the page's batches, and reports back. */
export class Session implements PlayerHost {
  readonly element = new EventTarget();
  readonly player: LocalPlayer;
  readonly dataset: Record<string, string | undefined> = {};
  readonly fonts = (globalThis as { fonts?: FontFaceSet }).fonts;
  readonly #port: MessagePort;
  readonly #canvas: OffscreenCanvas;
  #page: PageState;
  #batch = 0;
  /** The scene's calls of `play()` and `pause()`. The last one counts until the page has heard it. */
  #wishes = { count: 0, paused: false };

  constructor(port: MessagePort, canvas: OffscreenCanvas, page: PageState) {
    this.#port = port;
    this.#canvas = canvas;
    this.#page = page;
    this.player = new LocalPlayer(
      this,
      canvas as unknown as Canvas,
      new FrameClock(),
      page.settings,
    );
    for (const type of ['resize', 'ended'] as const)
      this.element.addEventListener(type, () => this.tell({ type }));
    this.element.addEventListener('lag', (event) =>
      this.tell({ type: 'lag', dropped: (event as LagEvent).dropped }),
    );
  }

  get paused(): boolean {
    return this.#page.wishesHeard < this.#wishes.count ? this.#wishes.paused : this.#page.paused;
  }

  get duration(): number | null {
    return this.#page.settings.timeline.duration;
  }

  carryOut({ number, page, commands }: Batch): void {
    // A new object would make a new bitmap.
    const layout = isSameLayout(page.layout, this.#page.layout) ? this.#page.layout : page.layout;
    this.#page = { ...page, layout };
    this.#copyDataset(page.dataset);
    this.#configure();
    for (const command of commands) this.#run(command);
    // Only now, because the report of a step must not undo a seek that comes later in its batch.
    this.#batch = number;
    this.tell({ type: 'done' });
  }

  wish(type: 'play' | 'pause'): void {
    // If this were left to the page, it would undo a time that the scene sets next.
    if (type === 'play' && this.player.ended) this.player.seek(0);
    this.#wishes = { count: this.#wishes.count + 1, paused: type === 'pause' };
    this.#configure();
    this.tell({ type });
  }

  tell(news: News, transfer: Transferable[] = []): void {
    const { time, frame, hasStarted, hasDrawn, hasBitmap, colorSpace } = this.player;
    const state = { batch: this.#batch, time, frame, hasStarted, hasDrawn, hasBitmap, colorSpace };
    this.#port.postMessage({ state, news } satisfies Report, transfer);
  }

  layout(): Layout {
    return this.#page.layout;
  }

  place(layout: Layout): void {
    this.tell({ type: 'placed', layout });
  }

  sync(): void {
    // The page learns of such a change with the report of the frame or the batch that made it.
  }

  beforeUpdate(): void {
    // Input is polled on the page.
  }

  afterFrame(didDraw: boolean): void {
    this.tell({ type: 'frame', didDraw, measuredFps: this.player.measuredFps });
  }

  #configure(): void {
    const { settings } = this.#page;
    const still = settings.conditions.still || this.paused;
    this.player.configure({ ...settings, conditions: { ...settings.conditions, still } });
  }

  /** Into the same object, which a scene may have kept. */
  #copyDataset(dataset: Dataset): void {
    for (const name of Object.keys(this.dataset))
      if (!(name in dataset)) Reflect.deleteProperty(this.dataset, name);
    Object.assign(this.dataset, dataset);
  }

  #run(command: Command): void {
    const { player } = this;
    switch (command.name) {
      case 'step':
        return this.#step(command.dataset);
      case 'seek':
      case 'reset':
        return player[command.name](command.time);
      case 'feed':
        return player.feed(command.signal);
      case 'borrow':
        return player.borrow(command.layout, command.keepPicture);
      case 'shoot':
        return void this.#shoot(command.shot);
      default:
        return player[command.name]();
    }
  }

  #step(dataset: Dataset): void {
    this.#copyDataset(dataset);
    this.player.step();
    this.#copyDataset(this.#page.dataset);
  }

  /** The page cannot read its own canvas while a worker draws on it, so it gets a copy. */
  async #shoot(shot: Shot | null): Promise<void> {
    try {
      await this.player.shoot(shot);
      const image = await createImageBitmap(this.#canvas);
      this.tell({ type: 'image', image }, [image]);
    } catch (error) {
      const { name, message } = error as Error;
      // Only a picture with pixels from another origin cannot be sent.
      this.tell({
        type: 'no-image',
        name: name === 'DataCloneError' ? 'SecurityError' : name,
        message,
      });
    }
  }
}
