import { warn } from '../../../core/warn.js';
import type { HostWindow, Stop } from '../../../element/page/listen.js';
import { ancestry, focusedAround } from '../../../element/page/shadow-trees.js';
import { FrameClock } from '../../../engine/frame-clock.js';
import { NO_STICKS } from '../../../run/input/input-frame.js';
import { NO_PADS, type Input, type PadState } from '../../../run/input/input.js';
import { namesOn, onPad } from '../../../run/input/key-names.js';
import type { Keys } from '../../../run/input/keys.js';
import type { InputScene } from './device.js';
import type { NextKey } from './next-key.js';
import {
  directionsOf,
  furthestOf,
  readingOf,
  tiltsOf,
  type Reading,
  type StickPair,
} from './pad-reading.js';

/** The index of the on-screen sticks. */
const SCREEN = -1;

/** The elements that poll the pads. */
const pollers = new Set<HTMLElement>();

/** Returns true to keep a new press from the scene. The place is -1 for a pad that has none. */
export type PadInterceptor = (name: string, place: number) => boolean;

/** Polls the gamepads, which send no events. */
export class Gamepads {
  readonly #scene: InputScene;
  readonly #keys: Keys;
  readonly #intercept: PadInterceptor;
  readonly #nextKey: NextKey;
  /** The index of the pad in each place. They are kept while polling rests. */
  readonly #places: (number | null)[] = [null, null, null, null];
  /** By a pad's index, the holders of its buttons and of its stick: the names that are down on each. */
  readonly #held = new Map<number, { buttons: Set<string>; directions: Set<string> }>();
  #window: HostWindow | null = null;
  #readings: readonly Reading[] = [];
  #screen: Reading[] = [];
  /** Until then, a button that is down may have been so for long. */
  #hasPolled = false;
  /** The last press that was kept from the scene. It stays so if it is still down after a rest. */
  #intercepted = '';
  #hasWarned = false;
  #toldSticks = JSON.stringify(NO_STICKS);

  constructor(scene: InputScene, keys: Keys, nextKey: NextKey, intercept: PadInterceptor) {
    this.#nextKey = nextKey;
    this.#scene = scene;
    this.#keys = keys;
    this.#intercept = intercept;
  }

  /** Polls on every refresh: a paused scene, or a slow one, has too few updates to do it in. */
  watch(window: HostWindow): Stop[] {
    const clock = Object.assign(new FrameClock(), { scope: window });
    const onRefresh = (): void => {
      cancel = clock.onRefresh(onRefresh);
      this.poll();
    };
    let cancel = clock.onRefresh(onRefresh);
    this.#window = window;
    pollers.add(this.#scene.host);
    this.poll();
    return [
      () => {
        cancel();
        pollers.delete(this.#scene.host);
        this.#window = null;
        this.#hasPolled = false;
        this.#readings = [];
        this.#follow();
      },
    ];
  }

  poll(): void {
    if (!this.#window) return;
    const pads = this.#readPads(this.#window);
    const places = this.#places;
    const isOurs = this.#nextKey.isWaiting || !isAnotherInUse(this.#scene.host);
    places.forEach(
      (index, place) => pads.some((pad) => pad.index === index) || (places[place] = null),
    );
    this.#readings = pads.map((pad) => {
      if (!places.includes(pad.index) && places.includes(null))
        places[places.indexOf(null)] = pad.index;
      const { index } = pad;
      const before = this.#readings.find((each) => each.index === index);
      return readingOf(
        isOurs ? pad : { index, buttons: [], axes: [] },
        places.indexOf(index),
        before,
      );
    });
    this.#follow();
    // A press may have ended the polling.
    this.#hasPolled = isOurs && this.#window !== null;
  }

  /** They count as a second pad in the first place. */
  setScreenSticks(sticks: StickPair): void {
    this.#screen = [
      {
        ...sticks,
        index: SCREEN,
        place: 0,
        buttons: [],
        directions: directionsOf(sticks.leftStick, this.#screen[0]),
      },
    ];
    this.#follow();
  }

  /** Any other mapping has its buttons in an unknown order, and may rest with an axis at its end. */
  #readPads({ navigator }: HostWindow): Gamepad[] {
    let pads: Gamepad[] = [];
    try {
      pads = [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected ?? false);
    } catch {
      // The page may not use gamepads.
    }
    const unknown = pads.find(({ mapping }) => mapping !== 'standard');
    if (unknown && !this.#hasWarned) {
      this.#hasWarned = true;
      warn(
        `The gamepad "${unknown.id}" is ignored, as the browser has no standard mapping for it.`,
      );
    }
    return pads.filter(({ mapping }) => mapping === 'standard');
  }

  #follow(): void {
    const readings = [...this.#readings, ...this.#screen];
    for (const { index } of readings) {
      if (!this.#held.has(index))
        this.#held.set(index, { buttons: new Set(), directions: new Set() });
    }
    for (const [index, held] of this.#held) {
      const reading = readings.find((each) => each.index === index);
      for (const part of ['buttons', 'directions'] as const)
        this.#followNames(held[part], reading, part);
    }
    this.#followSticks(this.#keys.hasPadForScene ? readings : []);
  }

  #followNames(
    held: Set<string>,
    reading: Reading | undefined,
    part: 'buttons' | 'directions',
  ): void {
    const down = reading?.[part] ?? [];
    for (const name of held) {
      if (down.includes(name)) continue;
      held.delete(name);
      for (const spelling of [name, ...this.#places.map((_, place) => onPad(place, name))])
        this.#keys.up(spelling, held);
    }
    if (!reading) return;
    const isOld = !this.#hasPolled && reading.index !== SCREEN;
    for (const name of down.filter((each) => !held.has(each))) {
      held.add(name);
      const button = `${reading.index} ${name}`;
      if (isOld ? button === this.#intercepted : this.#intercept(name, reading.place)) {
        this.#intercepted = button;
        continue;
      }
      const names = namesOn(reading.place, name);
      const pausing = names.find((each) => this.#keys.pauses(each));
      for (const each of pausing ? [pausing] : names)
        this.#keys.down(each, held, { isOld, isStick: part === 'directions' });
    }
  }

  #followSticks(readings: readonly Reading[]): void {
    const tilts = new Map<string, number>();
    for (const { place, leftStick } of readings) {
      for (const [direction, tilt] of tiltsOf(leftStick)) {
        if (tilt <= 0 || this.#keys.pausesOnPad(direction, place)) continue;
        for (const name of namesOn(place, direction))
          tilts.set(name, Math.max(tilt, tilts.get(name) ?? 0));
      }
    }
    this.#keys.setTilts(tilts);
    const padIn = (_: unknown, place: number): PadState => {
      const own = readings.filter((reading) => reading.place === place);
      return { connected: own.some(({ index }) => index !== SCREEN), ...furthestOf(own) };
    };
    const sticks = {
      ...furthestOf(readings),
      pads: NO_PADS.map(padIn) as unknown as Input['pads'],
    };
    const text = JSON.stringify(sticks);
    if (text === this.#toldSticks) return;
    this.#toldSticks = text;
    this.#scene.feed({ type: 'sticks', sticks });
  }
}

/** Whether focus is in another element that polls the pads. */
function isAnotherInUse(host: HTMLElement): boolean {
  const hasFocus = (each: HTMLElement): boolean =>
    each.ownerDocument === host.ownerDocument && ancestry(focusedAround(each)).includes(each);
  return pollers.size > 1 && !hasFocus(host) && [...pollers].some(hasFocus);
}
