import type { Director } from '../../element/director.js';
import { importScene } from '../../player/import-scene.js';
import { SceneRun } from '../../player/scene-run.js';
import { announceFailure, sceneError } from './failure.js';
import { ownOriginUrl, shownUrl } from './scene-url.js';

/** What the element has been asked to run: its `scene`, or else its `src`. */
export type Request =
  { readonly value: unknown; readonly src: null } | { readonly value: null; readonly src: string };

/** Loads and runs what one request asks for, and knows how far it has come. */
export class Attempt {
  readonly request: Request;
  state: 'unstarted' | 'loading' | 'ready' | 'failed' = 'unstarted';
  error: Error | null = null;
  readonly #director: Director;
  readonly #run: SceneRun;

  constructor(director: Director, request: Request, mayCall: () => boolean) {
    const { element } = director;
    this.#director = director;
    this.request = request;
    this.#run = new SceneRun({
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
    });
  }

  /** Starts, or goes on after a wait. */
  proceed(): void {
    if (this.state !== 'unstarted') return this.#run.resume();
    this.state = 'loading';
    const { value, src } = this.request;
    this.#run.follow(src === null ? value : this.#import(src));
  }

  end(): void {
    this.#run.end();
  }

  async #import(src: string): Promise<unknown> {
    return importScene(ownOriginUrl(src, this.#director.element));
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
