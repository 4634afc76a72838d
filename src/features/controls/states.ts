import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';

/** Lets CSS match `:state(seeking)` and `:state(replaying)`. */
export class States implements Feature {
  readonly #director: Director;
  #shown = '';

  constructor(director: Director) {
    this.#director = director;
  }

  synced(): void {
    const { element, seeking, player } = this.#director;
    const states = Object.entries({ seeking, replaying: player.replayLength !== null });
    const present = states.flatMap(([name, isOn]) => (isOn ? name : []));
    if (String(present) === this.#shown) return;
    this.#shown = String(present);
    try {
      const custom = element.attachInternals().states;
      for (const [name, isOn] of states) custom[isOn ? 'add' : 'delete'](name);
    } catch {
      // The browser has no custom states, or only with dashes.
    }
  }
}
