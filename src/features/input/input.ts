import { listen, Watch } from '../../dom/watch.js';
import type { Director } from '../../element/director.js';
import { SceneInput } from '../../input/scene-input.js';
import type { Feature } from '../feature.js';

/** Takes what `keys` and `pointer` list, and lets go whenever the page cannot report a release. */
export class InputFeature implements Feature {
  readonly hears = 'input';
  readonly #director: Director;
  readonly #source: SceneInput;
  readonly #watch: Watch;

  constructor(director: Director) {
    const { element, tree } = director;
    this.#director = director;
    this.#source = director.input = new SceneInput(element, {
      isRunning: () => element.running,
      includes: (node) => tree.isPicture(node),
      toScene: (event) => element.toScene(event),
    });
    const releaseAll = (): void => this.#source.releaseAll();
    this.#watch = new Watch(element, (window) => [
      listen(window, 'blur', releaseAll),
      listen(window.document, 'visibilitychange', releaseAll),
      releaseAll,
    ]);
    director.add(this);
  }

  applyAttributes(): void {
    const { keys, pointer } = this.#director.element;
    this.#director.tree.setTakesPointer(pointer);
    this.#source.keyboard.listenFor(keys);
    this.#source.pointers.enabled = pointer;
    this.#watch.enabled = keys.length > 0 || pointer;
  }
}
