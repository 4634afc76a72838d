import { warn } from '../../core/warn.js';
import type { Director } from '../../element/director.js';
import { importScene } from '../../engine/import-scene.js';
import { SceneLife, type SceneHost } from '../../engine/scene-life.js';
import { describeCause, type SceneTraits } from '../../engine/scene.js';
import { Assets } from '../assets/assets.js';
import { ownOriginUrl } from './scene-url.js';
import { WorkerConnection } from './worker-connection.js';
import { explainNoRuntime, startRuntime } from './worker-runtime.js';

const NO_WORKER_SCRIPT =
  'Its worker did not start. Check that its file and all that it imports are there and free of syntax errors, ' +
  'that it has { type: "module" }, and that no content security policy refuses it.';

/** What the element has been asked to run: its `scene`, or else its `src`. */
export interface SceneRequest {
  readonly value: unknown;
  /** As an absolute address, if it is one at all. */
  readonly src: string | null;
  readonly worker: boolean;
}

/** Loads and runs what one request asks for, on the page or in a worker, and knows how far it has come. */
export class SceneLoad implements SceneHost {
  readonly request: SceneRequest;
  readonly target: EventTarget;
  readonly game: unknown;
  state: 'unstarted' | 'loading' | 'ready' | 'failed' = 'unstarted';
  error: Error | null = null;
  /** Those of its first arrival. Null until then, and if it has led to no scene. */
  traits: SceneTraits | null = null;
  readonly #director: Director;
  readonly #onPage = new SceneLife(this);
  #connection: WorkerConnection | null = null;
  /** Whether `worker` is set, and has not been given up. */
  #wantsWorker: boolean;
  #wasCalled = false;
  #isEnded = false;

  constructor(director: Director, request: SceneRequest) {
    this.#director = director;
    this.request = request;
    this.target = this.game = director.element;
    this.#wantsWorker = request.worker;
  }

  /** Whether its function has been called on the page, and has yet to lead to a scene. */
  get isMaking(): boolean {
    return this.#wasCalled && this.state === 'loading' && !this.#connection;
  }

  get needsDisposal(): boolean {
    return this.#connection !== null || this.#onPage.needsDisposal;
  }

  /** Starts, or goes on after a wait. */
  proceed(): void {
    if (this.state !== 'unstarted') return this.#onPage.resume();
    this.state = 'loading';
    const { value, src } = this.request;
    if (src === null) return this.#onPage.follow(value);
    try {
      this.#load(ownOriginUrl(src, this.#director.element));
    } catch (cause) {
      this.onFailure(cause);
    }
  }

  remake(): void {
    if (!this.#onPage.canRemake) return;
    this.state = 'loading';
    this.#onPage.remake();
    this.#director.sync();
  }

  end(): void {
    this.#isEnded = true;
    this.#onPage.end();
    this.#disconnect();
  }

  mayCall(): boolean {
    const { features, box } = this.#director;
    features.makeUsed();
    if (features.find(Assets)?.isPending) return false;
    // The function may ask for the scene's size.
    box.measure();
    this.#wasCalled = true;
    return true;
  }

  takeOver(value: object): boolean {
    // By its tag, because `instanceof` fails for a worker that was made in another window.
    if (Reflect.get(value, Symbol.toStringTag) !== 'Worker') return false;
    const worker = value as Worker;
    if (this.#isEnded) worker.terminate();
    else this.#connect(worker, null, (reason) => this.onFailure(reason || NO_WORKER_SCRIPT));
    return true;
  }

  onReady(traits: SceneTraits | null): void {
    this.traits ??= traits;
    if (!this.#connection)
      this.#giveUpWorker('scene leads to no Worker. Use src, or a function that makes one');
    this.state = 'ready';
    this.#director.sync();
  }

  onFailure(cause: unknown): void {
    const error = sceneError(this.request.src, cause);
    this.#disconnect(error);
    this.state = 'failed';
    this.error = error;
    announceFailure(this.#director, error);
  }

  #load(url: string): void {
    if (!this.#wantsWorker) return this.#onPage.follow(importScene(url));
    const fallBack = (cause: unknown): void => {
      this.#disconnect();
      this.#giveUpWorker(explainNoRuntime(cause));
      this.#load(url);
    };
    try {
      this.#connect(startRuntime(), url, fallBack);
    } catch (cause) {
      fallBack(cause);
    }
  }

  #connect(worker: Worker, url: string | null, onNoWorker: (reason?: string) => void): void {
    this.#connection = new WorkerConnection(this.#director, worker, url, this, onNoWorker);
  }

  #disconnect(cause?: Error): void {
    const connection = this.#connection;
    this.#connection = null;
    connection?.close(cause);
  }

  #giveUpWorker(reason: string): void {
    if (this.#wantsWorker) warn(`The scene runs on the page, not in a worker: ${reason}.`);
    this.#wantsWorker = false;
  }
}

export function sceneError(url: string | null, cause: unknown): Error {
  const subject = url === null ? 'The scene' : `The scene ${url}`;
  return new Error(`<game-canvas>: ${subject} failed. ${describeCause(cause)}`, { cause });
}

export function announceFailure(director: Director, error: Error): void {
  console.error(error);
  director.announce(new ErrorEvent('error', { message: error.message, error }));
}
