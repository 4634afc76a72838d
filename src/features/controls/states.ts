import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';

/** Lets CSS match `:state(seeking)`. */
export class States implements Feature {
  readonly #director: Director;
  #shown = '';

  constructor(director: Director) {
    this.#director = director;
  }

  synced(): void {
    const { element, seeking } = this.#director;
    const present = seeking ? ['seeking'] : [];
    if (String(present) === this.#shown) return;
    this.#shown = String(present);
    try {
      const { states } = element.attachInternals();
      states.clear();
      for (const name of present) states.add(name);
    } catch {
      // The browser has no custom states, or only with dashes.
    }
  }
}
