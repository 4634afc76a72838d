import type { Point } from '../core/geometry.js';
import type { HostWindow, Stop } from '../dom/watch.js';
import { FrameClock } from '../player/frame-clock.js';
import { ORIGIN } from '../player/input/input.js';
import { spellOut } from '../player/input/names.js';
import type { InputScene } from './device.js';
import { PAD_BUTTONS } from './key-codes.js';
import type { Keys } from './keys.js';

const NAMES = PAD_BUTTONS.map(spellOut);
const DEAD_ZONE = 0.15;
const DIRECTION_THRESHOLD = 0.5;

/** Polls the gamepads, which send no events. */
export class Gamepads {
  readonly #scene: InputScene;
  readonly #keys: Keys;
  /** The names that are down on each pad, by its index. Each set is the holder of its keys. */
  readonly #held = new Map<number, Set<string>>();
  #window: HostWindow | null = null;
  /** Until then, a button that is down may have been so for long. */
  #hasPolled = false;
  #sticks = { left: ORIGIN, right: ORIGIN };

  constructor(scene: InputScene, keys: Keys) {
    this.#scene = scene;
    this.#keys = keys;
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
    this.poll();
    return [
      () => {
        cancel();
        this.#window = null;
        this.#hasPolled = false;
        this.#follow([]);
      },
    ];
  }

  poll(): void {
    if (!this.#window) return;
    this.#follow(readPads(this.#window));
    this.#hasPolled = true;
  }

  #follow(pads: readonly Gamepad[]): void {
    for (const { index } of pads) if (!this.#held.has(index)) this.#held.set(index, new Set());
    for (const [index, held] of this.#held) {
      const pad = pads.find((each) => each.index === index);
      const down = pad ? namesDownOn(pad) : [];
      for (const name of held) {
        if (down.includes(name)) continue;
        held.delete(name);
        this.#keys.up(name, held);
      }
      for (const name of down.filter((each) => !held.has(each))) {
        held.add(name);
        this.#keys.down(name, held, { isOld: !this.#hasPolled });
      }
    }
    this.#followSticks(NAMES.some((name) => this.#keys.isForScene(name)) ? pads : []);
  }

  #followSticks(pads: readonly Gamepad[]): void {
    const [left, right] = [furthestStick(pads, 0), furthestStick(pads, 2)];
    const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
    if (isSame(left, this.#sticks.left) && isSame(right, this.#sticks.right)) return;
    this.#sticks = { left, right };
    this.#scene.feed({ type: 'sticks', left, right });
  }
}

/** Any other mapping has its buttons in an unknown order, and may rest with an axis at its end. */
function readPads({ navigator }: HostWindow): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter(
      (pad): pad is Gamepad => pad?.mapping === 'standard' && pad.connected,
    );
  } catch {
    // The page may not use gamepads.
    return [];
  }
}

function namesDownOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): string[] {
  const tilts: Record<string, number> = { padup: -y, paddown: y, padleft: -x, padright: x };
  return NAMES.filter(
    (name, index) => buttons[index]?.pressed || (tilts[name] ?? 0) > DIRECTION_THRESHOLD,
  );
}

/** The stick that is pushed furthest on any pad, with the dead zone scaled out. */
function furthestStick(pads: readonly Gamepad[], firstAxis: number): Point {
  let [stick, furthest] = [ORIGIN, DEAD_ZONE];
  for (const { axes } of pads) {
    const [x = 0, y = 0] = axes.slice(firstAxis);
    const distance = Math.hypot(x, y);
    if (!(distance > furthest)) continue;
    furthest = distance;
    const length = Math.min(1, (distance - DEAD_ZONE) / (1 - DEAD_ZONE));
    stick = { x: (x / distance) * length, y: (y / distance) * length };
  }
  return stick;
}
