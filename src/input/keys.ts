import { spellOut } from '../player/input/names.js';
import type { InputScene } from './device.js';

/** Whatever can hold a key down: a device, or one finger. */
export type Holder = object;

/** The named keys of every device. A key is down for as long as anything holds it. */
export class Keys {
  readonly #scene: InputScene;
  readonly #holders = new Map<string, Set<Holder>>();
  #listed: readonly string[] = [];
  #pausing: readonly string[] = [];

  constructor(scene: InputScene) {
    this.#scene = scene;
  }

  list(keys: readonly string[], pauseKeys: readonly string[]): void {
    this.#pausing = pauseKeys.map(spellOut);
    this.#listed = keys.map(spellOut);
    this.#scene.feed({ type: 'listed', names: this.#listed });
    for (const [name, holders] of this.#holders) {
      if (!this.isForScene(name)) for (const holder of holders) this.up(name, holder);
    }
  }

  isForScene(name: string): boolean {
    return this.#listed.includes(name) && !this.pauses(name);
  }

  pauses(name: string): boolean {
    return this.#pausing.includes(name);
  }

  /** Whether either list has a name that starts so. */
  hasAny(start: string): boolean {
    return [...this.#listed, ...this.#pausing].some((name) => name.startsWith(start));
  }

  /**
   * Returns whether the key is taken from the page. One that `isOld`, as under auto-repeat, is no
   * new press.
   */
  down(name: string, holder: Holder, { isOld = false } = {}): boolean {
    if (this.pauses(name)) {
      if (!isOld) this.#scene.togglePause();
      return true;
    }
    if (!this.isForScene(name)) return false;
    const isRunning = this.#scene.isRunning();
    this.#holders.set(name, (this.#holders.get(name) ?? new Set()).add(holder));
    this.#scene.feed({ type: 'key', name, change: isRunning && !isOld ? 'press' : 'hold' });
    return isRunning;
  }

  up(name: string, holder: Holder): void {
    const holders = this.#holders.get(name);
    if (!holders?.delete(holder) || holders.size > 0) return;
    this.#holders.delete(name);
    this.#scene.feed({ type: 'key', name, change: 'release' });
  }

  tap(name: string): boolean {
    const holder = {};
    const isTaken = this.down(name, holder);
    this.up(name, holder);
    return isTaken;
  }

  releaseAllOf(holder: Holder): void {
    for (const name of this.#holders.keys()) this.up(name, holder);
  }
}
