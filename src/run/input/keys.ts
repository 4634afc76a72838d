import { Warnings } from '../../core/warn.js';
import { isSameData } from './input-frame.js';
import { namesOn, spellOut, splitNames } from './key-names.js';
import type { Change, InputSignal, Tilts } from './signals.js';

/** Whatever can hold a key down: a device, one finger, or for an action the name of one of its keys. */
export type Holder = object | string;

export interface Listing {
  readonly keys: readonly string[];
  readonly pauseKeys: readonly string[];
  readonly actions: Readonly<Record<string, readonly string[]>>;
}

/** What the keys need of the element. */
export interface KeysHost {
  isRunning(): boolean;
  feed(signal: InputSignal): void;
  togglePause(): void;
  worksMenu?(name: string): boolean;
}

interface Press {
  /** As under auto-repeat: it is down, but that is no new press. */
  readonly isOld?: boolean;
  /** It is a press even while the scene does not run. */
  readonly isForced?: boolean;
  /** It counts only as far as `setTilts` says. */
  readonly isStick?: boolean;
  /** The author gave the name, so it may be an action's. A device's own never is. */
  readonly isNamed?: boolean;
}

/** The named keys of every device, and the actions. Each is down for as long as anything holds it. */
export class Keys {
  readonly #host: KeysHost;
  readonly #holders = new Map<string, Set<Holder>>();
  readonly #sticks = new WeakSet<object>();
  readonly #warnings = new Warnings();
  #listed: readonly string[] = [];
  #pausing: readonly string[] = [];
  #actions = new Map<string, readonly string[]>();
  #tilts: ReadonlyMap<string, number> = new Map();
  #toldTilts: Tilts = [];

  constructor(host: KeysHost) {
    this.#host = host;
  }

  get isEmpty(): boolean {
    return !this.hasAny('') && this.#actions.size === 0;
  }

  list({ keys, pauseKeys, actions }: Listing): void {
    this.#actions = new Map(
      Object.entries(actions).map(([name, its]) => [spellOut(name), its.map(spellOut)]),
    );
    this.#pausing = pauseKeys.map(spellOut);
    for (const key of [...keys, ...pauseKeys]) {
      if (this.#actions.delete(spellOut(key)))
        this.#warnings.once(`An action is ignored, as it has the name of the listed key ${key}.`);
    }
    this.#listed = [...keys.map(spellOut), ...[...this.#actions.values()].flat()];
    this.#host.feed({ type: 'listed', names: [...this.#listed, ...this.#actions.keys()] });
    // A key that is held takes its new actions up before it lets go of its old ones.
    for (const name of [...this.#holders.keys()].filter((each) => this.isForScene(each))) {
      for (const action of this.#actionsOf(name)) this.#hold(action, name, 'hold');
    }
    for (const [name, holders] of this.#holders) {
      for (const holder of holders) {
        const isUnbound = typeof holder === 'string' && !this.#actionsOf(holder).includes(name);
        if (isUnbound || !(this.isForScene(name) || this.#actions.has(name))) this.up(name, holder);
      }
    }
    this.#tellTilts();
  }

  isForScene(name: string): boolean {
    return this.#listed.includes(name) && !this.pauses(name);
  }

  pauses(name: string): boolean {
    return this.#pausing.includes(name);
  }

  isListed(name: string): boolean {
    return this.isForScene(name) || this.pauses(name);
  }

  /** The listed names in a text. It warns of any other, which `quote` shows as the author wrote it. */
  listedIn(text: string, warnings: Warnings, quote: (written: string) => string): string[] {
    return splitNames(text).flatMap((written) => {
      const name = spellOut(written);
      if (this.isListed(name) || this.#actions.has(name)) return [name];
      warnings.once(
        `${quote(written)} does nothing, as that name is not listed in keys or actions.`,
        name,
      );
      return [];
    });
  }

  /** Under either of the button's names. */
  pausesOnPad(name: string, place: number): boolean {
    return namesOn(place, name).some((each) => this.pauses(each));
  }

  /** Whether a key is listed, for the scene or for pausing, whose name starts so. */
  hasAny(start: string): boolean {
    return [...this.#listed, ...this.#pausing].some((name) => name.startsWith(start));
  }

  get hasPadForScene(): boolean {
    return this.#listed.some((name) => name.startsWith('pad') && !this.pauses(name));
  }

  /** Returns whether the key is taken from the page. */
  down(name: string, holder: object, { isOld, isForced, isStick, isNamed }: Press = {}): boolean {
    if (this.pauses(name)) {
      if (!isOld) this.#host.togglePause();
      return true;
    }
    if (!this.isForScene(name) && !(isNamed && this.#actions.has(name))) return false;
    const isRunning = this.#host.isRunning();
    const atRest = isOld || this.#host.worksMenu?.(name) ? 'hold' : 'pressAtRest';
    const change = isForced || (isRunning && !isOld) ? 'press' : atRest;
    if (isStick) this.#sticks.add(holder);
    this.#hold(name, holder, change);
    for (const action of this.#actionsOf(name)) this.#hold(action, name, change);
    this.#tellTilts();
    return isRunning;
  }

  up(name: string, holder: Holder): void {
    const holders = this.#holders.get(name);
    if (!holders?.delete(holder)) return;
    if (holders.size === 0) {
      this.#holders.delete(name);
      this.#host.feed({ type: 'key', name, change: 'release' });
      for (const action of this.#holders.keys()) this.up(action, name);
    }
    this.#tellTilts();
  }

  tap(name: string, press?: Press): boolean {
    const holder = {};
    const isTaken = this.down(name, holder, press);
    this.up(name, holder);
    return isTaken;
  }

  releaseAllOf(holder: Holder): void {
    for (const name of this.#holders.keys()) this.up(name, holder);
  }

  /** How far the sticks push each direction, also where that is too little for it to be down. */
  setTilts(tilts: ReadonlyMap<string, number>): void {
    this.#tilts = tilts;
    this.#tellTilts();
  }

  #actionsOf(key: string): string[] {
    return [...this.#actions].filter(([, keys]) => keys.includes(key)).map(([name]) => name);
  }

  #hold(name: string, holder: Holder, change: Change): void {
    this.#holders.set(name, (this.#holders.get(name) ?? new Set()).add(holder));
    this.#host.feed({ type: 'key', name, change });
  }

  #levelOf(name: string): number {
    const holders = [...(this.#holders.get(name) ?? [])];
    if (holders.some((holder) => typeof holder === 'object' && !this.#sticks.has(holder))) return 1;
    const keys = this.#actions.get(name)?.filter((key) => !this.pauses(key));
    return keys
      ? Math.max(0, ...keys.map((key) => this.#levelOf(key)))
      : (this.#tilts.get(name) ?? 0);
  }

  #tellTilts(): void {
    const keys = [...this.#tilts.keys()].filter((name) => this.isForScene(name));
    const names = new Set(keys.flatMap((key) => [key, ...this.#actionsOf(key)]));
    const tilts = [...names].map((name) => ({ name, level: this.#levelOf(name) }));
    if (isSameData(tilts, this.#toldTilts)) return;
    this.#toldTilts = tilts;
    this.#host.feed({ type: 'tilts', tilts });
  }
}
