import { RateMeter } from '../../core/rate-meter.js';
import { warn } from '../../core/warn.js';
import type { Director } from '../../element/director.js';
import type { Feature, Hold } from '../../element/feature.js';
import { delay, onWindowClosed, type HostWindow, type Stop } from '../../element/page/listen.js';
import { Watch } from '../../element/page/watch.js';
import { isScene, type SceneTraits } from '../../engine/scene.js';
import { Exports } from '../export/exports.js';
import { Runs } from './runs.js';
import { SceneLoad, type SceneRequest } from './scene-load.js';
import { shownUrl } from './scene-url.js';
import { SimulationFeature } from './simulation.js';

const MOST_REPLACEMENTS_A_SECOND = 5;
/** For this long a removed element keeps its scene, so that a framework can put it back. */
const GRACE_MS = 5000;

/** Runs the element's `scene` or `src`: decides when it is loaded, replaced and disposed of. */
export class SceneFeature implements Feature {
  static readonly attributes = ['src', 'worker'];
  readonly #director: Director;
  #cancelGrace: Stop | null = null;
  #isGraceOver = false;
  /** Null once its warning has been given. */
  #replacements: RateMeter | null = new RateMeter();
  #value: unknown = null;
  /** An address means what it did when it was written, whatever `pushState` does later. */
  #address: { text: string; url: string; document: Document } | null = null;
  #request: SceneRequest | null = null;
  #load: SceneLoad | null = null;
  #mustStartAfresh = false;

  static isUsed({ element }: Director): boolean {
    return element.src !== null;
  }

  constructor(director: Director) {
    this.#director = director;
    director.features.use(SimulationFeature);
    new Watch(director.element, (window) => [
      onWindowClosed(window, () => this.#loseWindow(window)),
    ]);
  }

  get value(): unknown {
    return this.#value;
  }

  set value(value: unknown) {
    if (Object.is(value ?? null, this.#value)) return;
    this.#value = value ?? null;
    this.readAttributes();
    this.#countReplacement();
    this.#director.sync();
  }

  get hold(): Hold | null {
    if (!this.#isUpToDate) return 'sceneless';
    const state = this.#load?.state ?? 'ready';
    if (state === 'ready') return null;
    return state === 'failed' ? 'failed' : 'sceneless';
  }

  get error(): Error | null {
    return this.#isUpToDate ? (this.#load?.error ?? null) : null;
  }

  get isMakingScene(): boolean {
    return this.#load?.isMaking ?? false;
  }

  /** Undefined while a scene is on its way. */
  get traits(): SceneTraits | null | undefined {
    return this.hold === 'sceneless' && !this.#hasArrived
      ? undefined
      : (this.#load?.traits ?? null);
  }

  get url(): string | null {
    return this.#request?.src ?? null;
  }

  remakeScene(): void {
    this.#load?.remake();
  }

  readAttributes(): void {
    const director = this.#director;
    const { src, worker } = director.element;
    if (src !== (this.#address?.text ?? null)) this.#resolve(src);
    const value = this.#value;
    const url = value === null ? (this.#address?.url ?? null) : null;
    const request = value === null && url === null ? null : { value, src: url, worker };
    // An export that waits for a scene goes on to wait for this one.
    if (this.#director.isSceneAwaited || this.hold === 'sceneless')
      return void (this.#request = request);
    if (director.calls.isBlocked) director.features.find(Exports)?.timeout.hurry();
    director.inTurn(() => {
      this.#request = request;
      director.sync();
    });
  }

  setAgain(attribute: string): void {
    if (attribute !== 'src' || this.hold !== 'failed' || this.#value !== null) return;
    this.#mustStartAfresh = true;
    this.#director.sync();
  }

  hostConnected(): void {
    // A template's document has no address of its own.
    const address = this.#address;
    const hasMoved = address && address.document !== this.#director.element.ownerDocument;
    if (!hasMoved || (this.#load?.state ?? 'unstarted') !== 'unstarted') return;
    this.#resolve(address.text);
    this.readAttributes();
  }

  willShoot(): void {
    // An element that has never been in a page lives for as long as it is used.
    if (!this.#director.wasRemoved) this.#clearGrace();
    this.#load?.proceed();
    this.#timeAbsence();
  }

  synced(): void {
    this.#timeAbsence();
    // An export ends with the scene that it began with.
    if (this.#director.player.isExporting) return;
    if (!this.#isUpToDate || (this.#isGraceOver && !this.#isExported)) return this.#startAfresh();
    if (this.hold === 'sceneless' && this.#isNeeded) this.#proceedSoon();
  }

  get #isUpToDate(): boolean {
    const [wanted, present] = [this.#request, this.#load?.request];
    return (
      !this.#mustStartAfresh &&
      Object.is(wanted?.value, present?.value) &&
      wanted?.src === present?.src &&
      wanted?.worker === present?.worker
    );
  }

  /** It stays so while the scene is made again. */
  get #hasArrived(): boolean {
    return this.#isUpToDate && Boolean(this.#load?.traits);
  }

  get #isExported(): boolean {
    const { calls, player } = this.#director;
    return this.#director.isSceneAwaited || !calls.isEmpty || player.isExporting;
  }

  get #isNeeded(): boolean {
    return (
      this.#director.isSceneAwaited ||
      (this.#director.connected && !this.#director.isHeld('asleep'))
    );
  }

  #resolve(text: string | null): void {
    const { element } = this.#director;
    this.#address =
      text === null
        ? null
        : { text, url: shownUrl(text, element), document: element.ownerDocument };
  }

  /** After a removal, an export puts off the disposal, but not the count towards it. */
  #timeAbsence(): void {
    const director = this.#director;
    const load = this.#load;
    const isAbandoned = director.wasRemoved
      ? load?.state === 'loading' || load?.state === 'ready'
      : load?.needsDisposal && !this.#isExported;
    if (!isAbandoned || director.connected) return this.#clearGrace();
    // On the script's window, as the element's may be gone.
    this.#cancelGrace ??= delay(globalThis, GRACE_MS, () => {
      this.#isGraceOver = true;
      director.sync();
    });
  }

  #clearGrace(): void {
    this.#cancelGrace?.();
    this.#cancelGrace = null;
    this.#isGraceOver = false;
  }

  #loseWindow(window: HostWindow): void {
    this.#director.disconnect();
    // No timer will fire again if it was the script's own.
    if (window === globalThis.window) this.#load?.end();
  }

  #proceedSoon(): void {
    const load = this.#load;
    const value = load?.request.value;
    if (typeof value === 'object' && value && isScene(value)) return load?.proceed();
    // Code that runs at once would see an element that is still being put together.
    queueMicrotask(() => {
      if (load === this.#load && this.#isNeeded) load?.proceed();
    });
  }

  #startAfresh(): void {
    const director = this.#director;
    const old = this.#load;
    const isSameScene = this.#isUpToDate;
    this.#load = this.#request && new SceneLoad(director, this.#request);
    this.#mustStartAfresh = false;
    this.#clearGrace();
    const run = old?.state === 'ready' ? director.player.runControl?.kept : null;
    const isResumed = isSameScene && (director.player.runControl !== null || !director.wasRemoved);
    // A time that was set while a scene ran was meant for that scene.
    if (old?.state === 'ready') director.startTime = isResumed ? director.player.time : 0;
    if (run) director.features.use(Runs).offer(run);
    old?.end();
    const { player } = director;
    if (old?.state === 'ready' || player.frame > 0 || player.hasDrawn)
      player.reset(director.startTime);
    director.sync();
    // As for a hot reload, but that nobody need ask for it.
    if (run && isResumed) director.features.use(Runs).resume(run);
  }

  #countReplacement(): void {
    const now = this.#director.clock.now();
    if (this.#value !== null) this.#replacements?.add(now);
    if ((this.#replacements?.count(now) ?? 0) <= MOST_REPLACEMENTS_A_SECOND) return;
    this.#replacements = null;
    warn(
      'The scene is being replaced many times a second. A function or an object written inline ' +
        'in a template is a new value on every render: define it once, outside.',
    );
  }
}
