import { attachScene, disposeOf, isScene, type Scene } from './scene.js';
import { warn } from './warn.js';

/** Functions and promises that lead to one another for longer than this lead nowhere. */
const MOST_LINKS = 16;

/** The scenes that some element is running, each with the number of its runs. */
const runningScenes = new WeakMap<Scene, number>();

export interface SceneHost {
  /** Has the frames' events. */
  readonly target: EventTarget;
  /** What a scene's function is called with. */
  readonly game: unknown;
  /** Whether a function may be called now. If not, call `resume()` once it may. */
  mayCall(): boolean;
  /** Returns true for a value that the host will run by itself. It is asked after the end too. */
  takeOver?(value: object): boolean;
  onReady(): void;
  onFailure(cause: unknown): void;
}

/** One life of a scene: from anything that leads to it, to its disposal. */
export class SceneRun {
  readonly #host: SceneHost;
  #isEnded = false;
  #links = 0;
  #uncalled: ((game: unknown) => unknown) | null = null;
  /** Whether what is being followed came out of a function, and so is this run's own. */
  #isOwn = false;
  #stop: (() => void) | null = null;

  constructor(host: SceneHost) {
    this.#host = host;
  }

  /** Follows a value as far as it can without waiting. */
  follow(value: unknown): void {
    try {
      this.#followLink(value);
    } catch (cause) {
      this.#fail(cause);
    }
  }

  resume(): void {
    const make = this.#uncalled;
    this.#uncalled = null;
    if (make) this.follow(make);
  }

  end(): void {
    this.#isEnded = true;
    const stop = this.#stop;
    this.#stop = null;
    stop?.();
  }

  #followLink(value: unknown): void {
    if (typeof value === 'function') return this.#call(value as (game: unknown) => unknown);
    if (typeof value !== 'object' || value === null) return this.#findNothing(value);
    if (this.#host.takeOver?.(value)) return;
    if ('then' in value && typeof value.then === 'function') {
      Promise.resolve(value).then(
        (next) => this.follow(next),
        (cause) => this.#fail(cause),
      );
      return;
    }
    // What a module exports is shared by all who import it.
    const isModule = Reflect.get(value, Symbol.toStringTag) === 'Module';
    if (isModule) this.#isOwn = false;
    if ('default' in value && (isModule || !isScene(value))) return this.#followNext(value.default);
    if (isScene(value)) this.#arrive(value);
    else this.#findNothing(value);
  }

  #followNext(value: unknown): void {
    this.#links += 1;
    this.#followLink(this.#links > MOST_LINKS ? undefined : value);
  }

  #call(make: (game: unknown) => unknown): void {
    if (this.#isEnded) return;
    if (!this.#host.mayCall()) return void (this.#uncalled = make);
    this.#isOwn = true;
    this.#followNext(make(this.#host.game));
  }

  #arrive(scene: Scene): void {
    const countRuns = (change: number): unknown =>
      runningScenes.set(scene, (runningScenes.get(scene) ?? 0) + change);
    if (this.#isEnded) {
      // A function may hand out the same object every time.
      if (this.#isOwn && !runningScenes.get(scene)) disposeOf(scene);
      return;
    }
    const detach = attachScene(scene, this.#host.target);
    countRuns(1);
    this.#stop = () => {
      detach();
      countRuns(-1);
      disposeOf(scene);
    };
    this.#host.onReady();
  }

  #findNothing(value: unknown): void {
    if (this.#isEnded) return;
    const kind =
      typeof value === 'object' && value
        ? 'an object without its methods'
        : typeof value === 'string'
          ? `the text "${value}" (a URL goes in src)`
          : String(value);
    warn(
      `Expected a scene, an object with update, draw, resize or dispose, but found ${kind}. ` +
        'The element runs without one.',
    );
    this.#host.onReady();
  }

  #fail(cause: unknown): void {
    if (!this.#isEnded) this.#host.onFailure(cause);
  }
}
