import { isSameLayout, type Layout } from '../core/fit.js';
import { ALL_PARTS } from '../engine/all-parts.js';
import type { LagEvent } from '../engine/events.js';
import { FrameClock } from '../engine/frame-clock.js';
import { LocalPlayer } from '../engine/local-player.js';
import type {
  ExportSession,
  MaybeWait,
  PlayerHost,
  PlayOptions,
  TakeImage,
} from '../engine/player.js';
import type { SceneLife } from '../engine/scene-life.js';
import { describeCause, type SceneTraits } from '../engine/scene.js';
import type { Canvas } from '../engine/surface.js';
import {
  EVENTS_FOR_A_RECEIPT,
  type Batch,
  type Command,
  type Dataset,
  type News,
  type PageState,
  type Report,
} from './messages.js';
import { RunSender } from './run-mirror.js';

/** With more of the scene's events than this on their way, it waits for the page. */
const MOST_UNHEARD_EVENTS = 8 * EVENTS_FOR_A_RECEIPT;

/** Holds the real player in a worker: carries out the page's batches, and reports back. */
export class Session implements PlayerHost {
  readonly element = new EventTarget();
  readonly player: LocalPlayer;
  readonly dataset: Record<string, string | undefined> = {};
  readonly fonts = (globalThis as { fonts?: FontFaceSet }).fonts;
  readonly #port: MessagePort;
  readonly #sceneLife: () => SceneLife;
  readonly #runSender = new RunSender();
  #page: PageState;
  #batch = 0;
  #jump = 0;
  /** The batch that is being carried out, with the commands that are left. */
  #unfinished: { readonly batch: Batch; readonly left: Iterator<Command> } | null = null;
  #isRemaking = false;
  #hasEnded = false;
  #eventsSent = 0;
  #session: ExportSession | null = null;
  /** The scene's calls of `play()` and `pause()`. The last one counts until the page has heard it. */
  #playCalls = { count: 0, paused: false };
  /** The page goes on sending a goal that the scene's own call has put aside. */
  #forgottenGoal: number | undefined;

  constructor(
    port: MessagePort,
    canvas: OffscreenCanvas,
    page: PageState,
    sceneLife: () => SceneLife,
  ) {
    this.#sceneLife = sceneLife;
    this.#port = port;
    this.#page = page;
    this.player = new LocalPlayer(this, canvas as unknown as Canvas, new FrameClock(), ALL_PARTS);
    for (const type of ['resize', 'ended', 'seeked'] as const)
      this.element.addEventListener(type, () => this.tell({ type }));
    this.element.addEventListener('lag', (event) =>
      this.tell({ type: 'lag', dropped: (event as LagEvent).dropped }),
    );
  }

  get paused(): boolean {
    return this.#page.playCallsHeard < this.#playCalls.count
      ? this.#playCalls.paused
      : this.#page.paused;
  }

  get duration(): number | null {
    return this.player.replayLength ?? this.#page.settings.timeline.duration;
  }

  carryOut(batch: Batch): void {
    this.#unfinished = { batch, left: batch.commands.values() };
    this.#goOn();
  }

  remakeScene(): void {
    if (!this.#sceneLife().canRemake) return;
    this.#isRemaking = true;
    this.#configure();
    this.#sceneLife().remake();
  }

  onSceneReady(traits: SceneTraits | null): void {
    if (!this.#isRemaking) return this.tell({ type: 'ready', traits });
    this.#isRemaking = false;
    this.#configure();
    queueMicrotask(() => this.#goOn());
  }

  play(options: PlayOptions | undefined): void {
    if (this.#page.settings.isFollowing) return;
    const { from, to } = options ?? {};
    // The page alone can tell whether such a call plays.
    if (from !== undefined || to !== undefined)
      return this.#tellPlayCall({ type: 'play', options: { from, to } }, this.paused);
    // If this were left to the page, it would undo a time that the scene sets next.
    if (this.player.ended) {
      if (this.#page.settings.simulation) this.player.restart(true);
      else this.player.seek(0);
    }
    this.#tellPlayCall({ type: 'play' }, false);
  }

  pause(): void {
    this.#tellPlayCall({ type: 'pause' }, true);
  }

  reachGoal(): void {
    this.#tellPlayCall({ type: 'pause', goal: this.player.settings.goal?.number }, true);
  }

  /** For the scene's own seek. */
  seek(time: number): void {
    if (this.#page.settings.isFollowing) return;
    this.#forgetGoal();
    this.player.seek(time);
  }

  restart(): void {
    this.#forgetGoal();
    this.player.restart();
  }

  sendEvent({ type, detail, bubbles, composed }: CustomEvent<unknown>): void {
    this.tell({ type: 'custom', name: type, init: { detail, bubbles, composed } });
    this.#eventsSent += 1;
  }

  tell(news: News, transfer: Transferable[] = []): void {
    const { time, frame, seeking, canGoBack, hasStarted, hasDrawn } = this.player;
    const { simulation, setupFailure: failure } = this.player;
    const state = {
      batch: this.#batch,
      jump: this.#jump,
      time,
      frame,
      seeking,
      canGoBack,
      hasStarted,
      hasDrawn,
      run: this.#runSender.patchOf(simulation),
      desync: simulation?.desync ?? null,
      // What was thrown may not survive a message.
      setupFailure: failure && { ...failure, cause: describeCause(failure.cause) },
    };
    this.#port.postMessage({ state, news } satisfies Report, transfer);
  }

  /** For the news after which the worker stops. */
  tellEnd(news: News): void {
    this.#hasEnded = true;
    this.tell(news);
  }

  layout(): Layout {
    return this.#page.layout;
  }

  place(layout: Layout): void {
    this.tell({ type: 'placed', layout });
  }

  sync(): void {
    // A batch has a report of its own.
    if (!this.#unfinished) this.tell({ type: 'changed' });
  }

  afterFrame(didDraw: boolean): void {
    this.tell({ type: 'frame', didDraw, measuredFps: this.player.measuredFps });
    if (this.#isAheadOfPage) this.#configure();
  }

  #tellPlayCall(news: News, paused: boolean): void {
    this.#playCalls = { count: this.#playCalls.count + 1, paused };
    this.#forgetGoal();
    this.tell(news);
  }

  #forgetGoal(): void {
    this.#forgottenGoal = this.#page.settings.goal?.number;
    this.#configure();
  }

  /** The commands after a restart wait for the scene that it makes. */
  #goOn(): void {
    while (this.#unfinished && !this.#isRemaking) {
      const { batch, left } = this.#unfinished;
      const next = left.next();
      if (!next.done) {
        this.#run(next.value);
        continue;
      }
      this.#follow(batch.page);
      this.#batch = batch.number;
      this.#unfinished = null;
      this.tell({ type: 'done' });
    }
  }

  get #isAheadOfPage(): boolean {
    return this.#eventsSent - this.#page.eventsHeard > MOST_UNHEARD_EVENTS;
  }

  #follow(page: PageState): void {
    // A new object would make a new bitmap.
    const layout = isSameLayout(page.layout, this.#page.layout) ? this.#page.layout : page.layout;
    const isResized = layout !== this.#page.layout;
    const known = this.#page.settings.params;
    const params = page.settings.params?.version === known?.version ? known : page.settings.params;
    // A message thaws them, and their lists.
    if (params)
      for (const value of Object.values(Object.freeze(params.values))) Object.freeze(value);
    this.#page = { ...page, layout, settings: { ...page.settings, params } };
    this.#copyDataset(page.dataset);
    this.#configure();
    if (isResized) this.player.requestDraw('if-resized');
  }

  #configure(): void {
    const { settings } = this.#page;
    const still = settings.conditions.still || this.paused;
    const loading = settings.conditions.loading || this.#isAheadOfPage;
    const sceneless = settings.conditions.sceneless || this.#isRemaking;
    // The page's listeners hear nothing of a `setup` here.
    const simulation = settings.simulation && {
      ...settings.simulation,
      setupListener: 'no' as const,
    };
    this.player.configure({
      ...settings,
      simulation,
      goal: settings.goal?.number === this.#forgottenGoal ? undefined : settings.goal,
      conditions: { ...settings.conditions, still, loading, sceneless },
    });
  }

  /** Into the same object, which a scene may have kept. */
  #copyDataset(dataset: Dataset): void {
    for (const name of Object.keys(this.dataset))
      if (!(name in dataset)) Reflect.deleteProperty(this.dataset, name);
    Object.assign(this.dataset, dataset);
  }

  #run(command: Command): void {
    const { player } = this;
    if ('number' in command) this.#jump = command.number;
    if ('page' in command) this.#follow(command.page);
    switch (command.name) {
      case 'step':
        return player.step();
      case 'seek':
      case 'reset':
        return player[command.name](command.time);
      case 'restart':
      case 'rewind':
        return player.restart(command.name === 'rewind');
      case 'load':
        return player.simulation?.load(command.run);
      case 'replay':
      case 'takeOver':
        return player.simulation?.[command.name]();
      case 'configure':
        return;
      case 'feed':
        return player.feed(command.signal);
      case 'requestDraw':
        return player.requestDraw(command.condition);
      case 'beginExport':
        return void (this.#session = player.exporter.beginExport(command.layout));
      case 'shoot':
        return void this.#sendImage((takeImage) => this.#session?.shoot(command.shot, takeImage));
      case 'endExport':
        return this.#session?.end();
      case 'takeStill':
        return void this.#sendImage((takeImage) =>
          player.exporter.takeStill(command.layout, takeImage),
        );
    }
  }

  /** The page cannot read its own canvas while a worker draws on it, so it gets a copy. */
  async #sendImage(shoot: (takeImage: TakeImage) => MaybeWait): Promise<void> {
    try {
      let copy: [Promise<ImageBitmap>, PredefinedColorSpace] | undefined;
      await shoot((image, colorSpace) => (copy = [createImageBitmap(image), colorSpace]));
      if (!copy) throw new DOMException('The export was ended.', 'AbortError');
      const image = await copy[0];
      // In WebKitGTK, a bitmap that outlives its worker makes the page's own blank from then on.
      if (this.#hasEnded) return image.close();
      this.tell({ type: 'image', image, colorSpace: copy[1] }, [image]);
    } catch (error) {
      const { name = 'Error', message = describeCause(error) } = Object(error) as Partial<Error>;
      // Only a picture with pixels from another origin cannot be sent.
      this.tell({
        type: 'no-image',
        name: name === 'DataCloneError' ? 'SecurityError' : name,
        message,
      });
    }
  }
}
