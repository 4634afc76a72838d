import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';
import type { Stop } from '../../element/page/listen.js';
import type { TimeSource } from './time-source.js';

/** Makes an element's time a source for others. */
export class Leader implements Feature, TimeSource {
  readonly director: Director;
  readonly #followers = new Set<(isDue: boolean) => void>();

  constructor(director: Director) {
    this.director = director;
  }

  get time(): number {
    return this.director.position.time;
  }

  get duration(): number | null {
    return this.director.duration;
  }

  watch(onChange: (isDue: boolean) => void): Stop[] {
    this.#followers.add(onChange);
    return [
      () => this.#followers.delete(onChange),
      this.director.onAfterFrame((didDraw) => onChange(didDraw)),
    ];
  }

  timeWasSet(): void {
    this.synced();
  }

  synced(): void {
    for (const onChange of this.#followers) onChange(false);
  }
}
