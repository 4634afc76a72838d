import type { Director } from '../../element/director.js';
import type { SceneHost } from '../../player/scene-run.js';
import { PlacedRun } from '../../worker/page/placed-run.js';
import { announceFailure, sceneError } from './failure.js';
import { ownOriginUrl, shownUrl } from './scene-url.js';

/** What the element has been asked to run: its `scene`, or else its `src`. */
export interface Request {
  readonly value: unknown;
  readonly src: string | null;
  readonly worker: boolean;
}

/** Loads and runs what one request asks for, and knows how far it has come. */
export class Attempt {
  readonly request: Request;
  state: 'unstarted' | 'loading' | 'ready' | 'failed' = 'unstarted';
  error: Error | null = null;
  readonly #director: Director;
  readonly #run: PlacedRun;

  constructor(director: Director, request: Request, mayCall: () => boolean) {
    const { element } = director;
    this.#director = director;
    this.request = request;
    const host: SceneHost = {
      target: element,
      game: element,
      mayCall: () => {
        if (!mayCall()) return false;
        // The function may ask for the scene's size.
        director.box.measure();
        return true;
      },
      onReady: () => {
        this.state = 'ready';
        director.sync();
      },
      onFailure: (cause) => this.#fail(cause),
    };
    this.#run = new PlacedRun(director, host, request.worker);
  }

  /** Starts, or goes on after a wait. */
  proceed(): void {
    if (this.state !== 'unstarted') return this.#run.resume();
    this.state = 'loading';
    const { value, src } = this.request;
    if (src === null) return this.#run.follow(value);
    try {
      this.#run.load(ownOriginUrl(src, this.#director.element));
    } catch (cause) {
      this.#fail(cause);
    }
  }

  end(): void {
    this.#run.end();
  }

  #fail(cause: unknown): void {
    const { element } = this.#director;
    const { src } = this.request;
    const error = sceneError(src === null ? null : shownUrl(src, element), cause);
    this.state = 'failed';
    this.error = error;
    this.#director.sync();
    announceFailure(element, error);
  }
}
