import type { Feature } from '../../element/feature.js';
import { Assets } from '../assets/assets.js';
import type { FullDirector } from '../full-director.js';
import type { MaybeWait } from '../player/full-player.js';
import { closedWindowError } from './patience.js';

/** The wait of exports for the scene and its assets. */
export class Readiness implements Feature {
  readonly #director: FullDirector;
  /** Each is told of every change. */
  readonly #waiting = new Set<() => void>();

  constructor(director: FullDirector) {
    this.#director = director;
    director.element.addEventListener('progress', () => director.patience.noteProgress());
  }

  get isAwaited(): boolean {
    return this.#waiting.size > 0;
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
      signal?.addEventListener('abort', () => reject(signal.reason));
    });
    void director.features
      .find(Assets)
      ?.whenReady()
      .then(() => director.sync());
    director.sync();
    return director.patience
      .wait(arrival, 'the scene or its assets')
      .finally(() => this.#waiting.delete(check))
      .then(() => this.wait(signal));
  }

  synced(): void {
    for (const check of this.#waiting) check();
  }

  #isReady(): boolean {
    const { features, player, failure } = this.#director;
    // During an export there is nothing to wait for: a second one is refused.
    if (player.isBorrowed) return true;
    if (failure) throw failure;
    return !this.#director.isHeld('sceneless') && !features.find(Assets)?.isPending;
  }
}

/** Waits until a scene can be exported. It throws, or rejects, if the scene has failed. */
export function whenExportable(director: FullDirector, signal?: AbortSignal): MaybeWait {
  if (!director.ownPlayer.canDraw)
    throw new Error('<game-canvas>: There is no 2D context to record.');
  checkWindow(director);
  return director.features.use(Readiness).wait(signal);
}

/** A browser calls no listener in a closed window, so its pictures would be blank. */
export function checkWindow({ clock, element }: FullDirector): void {
  const { closed, document } = clock.scope as Partial<Window>;
  if (closed && document === element.ownerDocument) throw closedWindowError();
}
