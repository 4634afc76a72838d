import type { Director } from '../../element/director.js';
import { importScene } from '../../player/import-scene.js';
import { SceneRun, type SceneHost } from '../../player/scene-run.js';
import { warn } from '../../player/warn.js';
import { Connection } from './connection.js';
import { explainNoRuntime, startRuntime } from './runtime-worker.js';

const NO_WORKER_SCRIPT =
  'Its worker did not start. Check that its file and all that it imports are there and free of syntax errors, ' +
  'that it has { type: "module" }, and that no content security policy refuses it.';

/** One life of a scene, in the place where it belongs: on the page, or in a worker. */
export class PlacedRun {
  readonly #director: Director;
  readonly #host: SceneHost;
  readonly #onPage: SceneRun;
  /** Whether `worker` is set, and has been neither honoured nor given up. */
  #owesWorker: boolean;
  #connection: Connection | null = null;
  #isEnded = false;

  constructor(director: Director, host: SceneHost, wantsWorker: boolean) {
    this.#director = director;
    this.#host = host;
    this.#owesWorker = wantsWorker;
    this.#onPage = new SceneRun({
      ...host,
      takeOver: (value) => this.#takeWorker(value),
      onReady: () => {
        this.#giveUpWorker('scene leads to no Worker. Use src, or a function that makes one');
        host.onReady();
      },
    });
  }

  follow(value: unknown): void {
    this.#onPage.follow(value);
  }

  load(url: string): void {
    if (!this.#owesWorker) return this.follow(importScene(url));
    const fallBack = (cause: unknown): void => {
      this.#disconnect();
      this.#giveUpWorker(explainNoRuntime(cause));
      this.load(url);
    };
    try {
      this.#connect(startRuntime(), url, fallBack);
    } catch (cause) {
      fallBack(cause);
    }
  }

  resume(): void {
    this.#onPage.resume();
  }

  end(): void {
    this.#isEnded = true;
    this.#onPage.end();
    this.#disconnect();
  }

  #takeWorker(value: object): boolean {
    // By its tag, because `instanceof` fails for a worker that was made in another window.
    if (Reflect.get(value, Symbol.toStringTag) !== 'Worker') return false;
    const worker = value as Worker;
    if (this.#isEnded) worker.terminate();
    else this.#connect(worker, null, (reason) => this.#fail(reason || NO_WORKER_SCRIPT));
    return true;
  }

  #connect(worker: Worker, url: string | null, onNoWorker: (reason?: string) => void): void {
    const onFailure = (cause: unknown): void => this.#fail(cause);
    this.#connection = new Connection(this.#director, worker, url, {
      onReady: this.#host.onReady,
      onFailure,
      onNoWorker,
    });
  }

  #disconnect(): void {
    const connection = this.#connection;
    this.#connection = null;
    connection?.close();
  }

  #fail(cause: unknown): void {
    this.#disconnect();
    this.#host.onFailure(cause);
  }

  #giveUpWorker(reason: string): void {
    if (this.#owesWorker) warn(`The scene runs on the page, not in a worker: ${reason}.`);
    this.#owesWorker = false;
  }
}
