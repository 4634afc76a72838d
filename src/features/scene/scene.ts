import { RateMeter } from '../../core/rate-meter.js';
import { Watch } from '../../dom/watch.js';
import type { Director } from '../../element/director.js';
import { isScene } from '../../player/scene.js';
import { warn } from '../../player/warn.js';
import type { Assets } from '../assets/assets.js';
import type { Feature, Hold } from '../feature.js';
import { Attempt, type Request } from './attempt.js';
import { GracePeriod } from './grace-period.js';

const MOST_REPLACEMENTS_A_SECOND = 5;

/** Runs the element's `scene` or `src`: decides when it is loaded, replaced and disposed of. */
export class SceneFeature implements Feature {
  readonly #director: Director;
  readonly #assets: Assets;
  readonly #dataWatch: Watch;
  readonly #grace = new GracePeriod();
  /** Null once its warning has been given. */
  #replacements: RateMeter | null = new RateMeter();
  #value: unknown = null;
  #attempt: Attempt | null = null;
  #wasRemoved = false;
  /** Where the next scene starts: at a time that was set, never at one that merely passed. */
  #startTime = 0;
  /** The exports that wait for the scene. Each is told of every change. */
  readonly #waiting = new Set<() => void>();

  constructor(director: Director, assets: Assets) {
    this.#director = director;
    this.#assets = assets;
    this.#dataWatch = new Watch(
      director.element,
      ({ MutationObserver }) => {
        const observer = new MutationObserver((records) => {
          if (records.some(({ attributeName }) => attributeName?.startsWith('data-')))
            director.player.requestDraw();
        });
        observer.observe(director.element, { attributes: true });
        return [() => observer.disconnect()];
      },
      { enabled: false },
    );
    director.add(this);
  }

  get value(): unknown {
    return this.#value;
  }

  set value(value: unknown) {
    if (Object.is(value ?? null, this.#value)) return;
    this.#value = value ?? null;
    this.#countReplacement();
    this.#director.sync();
  }

  get hold(): Hold | null {
    if (!this.#isUpToDate) return 'sceneless';
    const state = this.#attempt?.state ?? 'ready';
    if (state === 'ready') return null;
    return state === 'failed' ? 'failed' : 'sceneless';
  }

  hostDisconnected(): void {
    this.#wasRemoved = true;
    this.#director.sync();
  }

  sought(): void {
    this.#startTime = this.#director.player.time;
  }

  willStep(): void {
    this.#attempt?.proceed();
  }

  synced(): void {
    this.#timeRemoval();
    // An export ends with the scene that it began with.
    if (this.#director.player.isRecording) return;
    if (!this.#isUpToDate || (this.#grace.isOver && this.#waiting.size === 0))
      return this.#startAfresh();
    this.#dataWatch.enabled = this.#attempt?.state === 'ready';
    if (this.hold === 'sceneless' && this.#isNeeded) this.#proceedSoon();
    for (const check of this.#waiting) check();
  }

  whenReady(): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (this.hold === 'sceneless') return;
        this.#waiting.delete(check);
        if (this.#attempt?.error) reject(this.#attempt.error);
        else resolve();
      };
      // During an export there is nothing to wait for: a second one is refused.
      if (this.#director.player.isRecording) return resolve();
      this.#waiting.add(check);
      this.#director.sync();
    });
  }

  get #request(): Request | null {
    const { src, worker } = this.#director.element;
    if (this.#value !== null) return { value: this.#value, src: null, worker };
    return src === null ? null : { value: null, src, worker };
  }

  get #isUpToDate(): boolean {
    const [wanted, present] = [this.#request, this.#attempt?.request];
    return (
      Object.is(wanted?.value, present?.value) &&
      wanted?.src === present?.src &&
      wanted?.worker === present?.worker
    );
  }

  get #isNeeded(): boolean {
    return this.#waiting.size > 0 || (this.#director.connected && !this.#director.isHeld('asleep'));
  }

  /** An export puts off the disposal, but not the count towards it. */
  #timeRemoval(): void {
    const director = this.#director;
    const state = this.#attempt?.state;
    const holdsScene = state === 'loading' || state === 'ready';
    if (holdsScene && this.#wasRemoved && !director.connected)
      this.#grace.begin(director.clock.scope, () => director.sync());
    else this.#grace.clear();
  }

  #proceedSoon(): void {
    const attempt = this.#attempt;
    if (typeof this.#value === 'object' && this.#value && isScene(this.#value))
      return attempt?.proceed();
    // Code that runs at once would see an element that is still being put together.
    queueMicrotask(() => {
      if (attempt === this.#attempt && this.#isNeeded) attempt?.proceed();
    });
  }

  #startAfresh(): void {
    const director = this.#director;
    const old = this.#attempt;
    const request = this.#request;
    const attempt = request && new Attempt(director, request, () => !this.#assets.isPending);
    this.#attempt = attempt;
    this.#grace.clear();
    // A time that was set while a scene ran was meant for that scene.
    if (old?.state === 'ready') this.#startTime = 0;
    old?.end();
    const { player } = director;
    if (old?.state === 'ready' || player.frame > 0 || player.hasDrawn)
      player.reset(this.#startTime);
    director.sync();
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
