import { warn } from '../core/warn.js';
import { attachScene, disposeOf, isScene, type Scene, type SceneTraits } from './scene.js';

/** Functions and promises that lead to one another for longer than this lead nowhere. */
const MOST_LINKS = 16;

/** The scenes that some element is running, each with the number of its runs. */
const runningScenes = new WeakMap<Scene, number>();

type Maker = (game: unknown) => unknown;

export interface SceneHost {
  /** Has the frames' events. */
  readonly target: EventTarget;
  /** What a scene's function is called with. */
  readonly game: unknown;
  /** Whether a function may be called now. If not, call `resume()` once it may. */
  mayCall(): boolean;
  /** Returns true for a value that the host will run by itself. It is asked after the end too. */
  takeOver?(value: object): boolean;
  /** Takes null if what was followed has led to no scene. */
  onReady(traits: SceneTraits | null): void;
  onFailure(cause: unknown): void;
}

/** One life of a scene: from anything that leads to it, to its disposal. */
export class SceneLife {
  readonly #host: SceneHost;
  #isEnded = false;
  #needsDisposal = false;
  #links = 0;
  #uncalled: Maker | null = null;
  /** The function that what is being followed came out of, which makes it this run's own. */
  #maker: Maker | null = null;
  #isMakerSynchronous = false;
  #tookChance = false;
  #stop: (() => unknown) | null = null;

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

  /** Whether its end would free anything that the garbage collector would not. */
  get needsDisposal(): boolean {
    return this.#needsDisposal;
  }

  /** Whether it is running a scene that a function made. */
  get canRemake(): boolean {
    return this.#maker !== null && this.#stop !== null;
  }

  /** Disposes of such a scene, and calls its function again. */
  remake(): void {
    const stop = this.#stop;
    this.#stop = null;
    this.#links = 0;
    stop?.();
    this.follow(this.#maker);
  }

  /** Returns what `dispose` returned, which may be a promise. */
  end(): unknown {
    this.#isEnded = true;
    const stop = this.#stop;
    this.#stop = null;
    return stop?.();
  }

  #followLink(value: unknown): void {
    if (typeof value === 'function') return this.#call(value as Maker);
    if (typeof value !== 'object' || value === null) return this.#findNothing(value);
    if (this.#host.takeOver?.(value)) return;
    if ('then' in value && typeof value.then === 'function') {
      this.#isMakerSynchronous = false;
      Promise.resolve(value).then(
        (next) => this.follow(next),
        (cause) => this.#fail(cause),
      );
      return;
    }
    // What a module exports is shared by all who import it.
    const isModule = Reflect.get(value, Symbol.toStringTag) === 'Module';
    if (isModule) this.#maker = null;
    if ('default' in value && (isModule || !isScene(value))) return this.#followNext(value.default);
    if (isScene(value)) this.#arrive(value);
    else this.#findNothing(value);
  }

  #followNext(value: unknown): void {
    this.#links += 1;
    this.#followLink(this.#links > MOST_LINKS ? undefined : value);
  }

  #call(make: Maker): void {
    if (this.#isEnded) return;
    if (!this.#host.mayCall()) return void (this.#uncalled = make);
    this.#maker = make;
    this.#isMakerSynchronous = true;
    this.#followNext(this.#noticingChance(() => make(this.#host.game)));
  }

  /** The numbers stay those of `Math.random()`. */
  #noticingChance(make: () => unknown): unknown {
    const { random } = Math;
    const noticing = (Math.random = () => {
      this.#tookChance = true;
      return random();
    });
    try {
      return make();
    } finally {
      if (Math.random === noticing) Math.random = random;
    }
  }

  #arrive(scene: Scene): void {
    const countRuns = (change: number): unknown =>
      runningScenes.set(scene, (runningScenes.get(scene) ?? 0) + change);
    if (this.#isEnded) {
      // A function may hand out the same object every time.
      if (this.#maker && !runningScenes.get(scene)) disposeOf(scene);
      return;
    }
    const detach = attachScene(scene, this.#host.target);
    countRuns(1);
    this.#stop = () => {
      detach();
      countRuns(-1);
      // One module may be the scene of several elements.
      return runningScenes.get(scene) ? undefined : disposeOf(scene);
    };
    this.#needsDisposal = typeof scene.dispose === 'function';
    this.#host.onReady({
      hasSetup: typeof scene.setup === 'function',
      hasUpdate: typeof scene.update === 'function',
      isRemakable: this.#maker !== null && this.#isMakerSynchronous,
      tookChance: this.#tookChance,
    });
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
      `Expected a scene, an object with setup, update, draw, resize or dispose, but found ${kind}. ` +
        'The element runs without one.',
    );
    this.#host.onReady(null);
  }

  #fail(cause: unknown): void {
    if (!this.#isEnded) this.#host.onFailure(cause);
  }
}
