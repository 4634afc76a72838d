import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';
import type { MaybeWait } from '../../engine/player.js';
import { Assets } from '../assets/assets.js';
import { Pictures } from './pictures.js';
import { closedWindowError, Timeout } from './timeout.js';

/** What an element's exports share: their turns, and their wait for the scene and its assets. */
export class Exports implements Feature {
  readonly timeout = new Timeout();
  readonly pictures: Pictures;
  readonly #director: Director;
  /** Each is told of every change. */
  readonly #waiting = new Set<() => void>();

  constructor(director: Director) {
    this.#director = director;
    this.pictures = new Pictures(director, this);
    director.element.addEventListener('progress', () => this.timeout.noteProgress());
  }

  /** Gives an export its turn, which lasts until it calls `finish`. */
  inTurn(run: (finish: () => void) => void): void {
    const director = this.#director;
    director.willShoot();
    // So that it shows this update, and no later one.
    director.ownPlayer.loop.cutShort();
    director.calls.add('export', director.takeSnapshot(), run);
  }

  /** Waits until a scene can be exported. It throws, or rejects, if the scene has failed. */
  whenExportable(signal?: AbortSignal): MaybeWait {
    if (!this.#director.ownPlayer.surface.ctx)
      throw new Error('<game-canvas>: There is no 2D context to record.');
    this.checkWindow();
    return this.wait(signal);
  }

  /** A browser calls no listener in a closed window, so its pictures would be blank. */
  checkWindow(): void {
    const { clock, element } = this.#director;
    const { closed, document } = clock.scope as Partial<Window>;
    if (closed && document === element.ownerDocument) throw closedWindowError();
  }

  /** Returns nothing if there is nothing to wait for. It throws, or rejects, if the scene has failed. */
  wait(signal?: AbortSignal): Promise<void> | undefined {
    const director = this.#director;
    if (this.#isReady()) return undefined;
    let check: () => void;
    const arrival = new Promise<void>((resolve, reject) => {
      check = () => {
        try {
          if (this.#isReady()) resolve();
        } catch (error) {
          reject(error);
        }
      };
      this.#waiting.add(check);
      director.isSceneAwaited = true;
      signal?.addEventListener('abort', () => reject(signal.reason));
    });
    void director.features
      .find(Assets)
      ?.whenReady()
      .then(() => director.sync());
    director.sync();
    return this.timeout
      .wait(arrival, 'the scene or its assets')
      .finally(() => {
        this.#waiting.delete(check);
        director.isSceneAwaited = this.#waiting.size > 0;
      })
      .then(() => this.wait(signal));
  }

  synced(): void {
    // Each slice of a seek ends with this. A worker's send a message each.
    if (this.#director.ownPlayer.seeking) this.timeout.noteProgress();
    for (const check of this.#waiting) check();
  }

  #isReady(): boolean {
    const { features, player, failure } = this.#director;
    // During an export there is nothing to wait for: a second one is refused.
    if (player.isExporting) return true;
    if (failure) throw failure;
    return !this.#director.isHeld('sceneless') && !features.find(Assets)?.isPending;
  }
}
