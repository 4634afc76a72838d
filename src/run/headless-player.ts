import {
  parseFps,
  parseLength,
  parseSeed,
  readTime,
  textFor,
  textOf,
  type Parser,
} from '../core/parsers.js';
import { CodeDevice } from './input/code-device.js';
import { InputState } from './input/input-state.js';
import { Keys, type KeysHost } from './input/keys.js';
import { parseActions, parseKeys } from './input/parse-keys.js';
import type { Params } from './params.js';
import { isObject } from './plain-data.js';
import { Random, type EventKind } from './random.js';
import { MOST_STEPS } from './record.js';
import { decodeRun } from './run-text.js';
import { checkedState, Run, type RunScene, type StepDetail } from './run.js';
import type { SimulatedEvent, SimulatedScene, SimulateOptions } from './simulate.js';

const MOST_LINKS = 16;

/** Plays a run for `simulate()`. All of its work is done within the call. */
export class HeadlessPlayer implements RunScene {
  readonly run: Run;
  readonly seed: string;
  readonly code: CodeDevice;
  /** The step that it is at, or is on its way to. */
  frame = 0;
  readonly #input = new InputState();
  #source: unknown;
  #scene: SimulatedScene | undefined;
  #isRemakable = false;
  #isInEvent = false;
  #wantsTakeOver = false;

  constructor(source: unknown, options: SimulateOptions) {
    const saved = options.run === undefined ? null : decodeRun(options.run);
    const random = new Random();
    this.#source = source;
    this.seed = saved?.seed ?? String(read('seed', parseSeed, options.seed));
    random.setSeed(this.seed);
    const fps = saved?.fps ?? read('fps', parseFps, options.fps) ?? 60;
    const size = {
      width: read('width', parseLength, options.width) ?? 300,
      height: read('height', parseLength, options.height) ?? 150,
    };
    const environment = { size, params: checkedParams(options.params) };
    const run = (this.run = new Run(this, { fps, random, input: this.#input, environment }));
    if (saved) run.load(saved);
    run.environment = run.record.environmentAt(Infinity);
    const host: KeysHost = {
      isRunning: () => true,
      feed: (signal) => this.#input.feed(signal),
      togglePause() {},
    };
    const keys = new Keys(host);
    keys.list({
      keys: read('keys', parseKeys, options.keys),
      actions: read('actions', parseActions, options.actions),
      pauseKeys: [],
    });
    this.code = new CodeDevice(keys, host);
    this.#catchUp();
  }

  get time(): number {
    return this.frame / this.run.fps;
  }

  seek(time: number): void {
    const frame = Math.max(0, Math.round(time * this.run.fps));
    if (frame > MOST_STEPS) refuse('time', time, `at most ${MOST_STEPS} steps from the start`);
    this.frame = frame;
    this.#catchUp();
  }

  step(count: number): void {
    if (!Number.isInteger(count) || count < 0 || count > MOST_STEPS)
      refuse('count', count, `a whole number from 0 to ${MOST_STEPS}`);
    const { run } = this;
    const input = this.#input;
    for (let done = 0; done < count && !this.#isInEvent; done += 1) {
      this.#catchUp();
      if (input.hasNewPress) run.cut(this.frame);
      this.frame += 1;
      input.beginUpdate(1 / run.fps);
      const { frame } = input;
      input.endUpdate();
      run.advance(frame);
    }
    this.#catchUp();
  }

  runSetup(): void {
    const hasRun = this.#scene !== undefined;
    if (!hasRun || (!this.#scene?.setup && this.#isRemakable)) {
      this.#scene?.dispose?.();
      this.#during('setup', () => (this.#scene = this.#make()));
    } else if (!this.#scene?.setup) {
      this.run.isValid = false;
      throw new TypeError('<game-canvas>: simulate() cannot go back, as the scene has no setup.');
    }
    this.#during('setup', () => {
      this.run.state = checkedState(
        this.#scene?.setup?.(this.#eventOf('setup') as SimulatedEvent<undefined>),
      );
    });
  }

  runUpdate(): void {
    this.#during('update', this.#update);
  }

  readonly #update = (): void => this.#scene?.update?.(this.#eventOf('update'));

  /** What the scene asks for in an event is done after it, as in an element. */
  #catchUp(): void {
    if (this.#isInEvent) return;
    const { run } = this;
    const wasAsked = run.step > 0 || this.frame > 0;
    try {
      while (!run.isAt(this.frame)) {
        run.isSeeking = wasAsked;
        if (run.isValid && run.step < this.frame) run.advance(null);
        else run.setUp();
      }
    } finally {
      run.isSeeking = false;
      this.frame = run.step;
    }
    if (this.#wantsTakeOver) run.cut(this.frame);
    this.#wantsTakeOver = false;
  }

  #during(kind: EventKind, work: () => void): void {
    this.#isInEvent = true;
    try {
      this.run.during(kind, work);
    } finally {
      this.#isInEvent = false;
    }
  }

  #eventOf(type: EventKind): SimulatedEvent {
    const event = this.run.detailOf(type) as StepDetail & { type: string };
    event.type = type;
    return event;
  }

  #make(): SimulatedScene {
    let value = this.#source;
    for (let links = 0; links < MOST_LINKS && isObject(value) && !('then' in value); links += 1) {
      const isModule = Reflect.get(value, Symbol.toStringTag) === 'Module';
      const isScene = ['setup', 'update', 'draw'].some(
        (name) => typeof Reflect.get(value as object, name) === 'function',
      );
      if (typeof value === 'function') {
        this.#source = value;
        this.#isRemakable = true;
        value = (value as (game: object) => unknown)(this.#standIn());
      } else if ('default' in value && (isModule || !isScene)) value = value.default;
      else if (isScene) return value;
      else break;
    }
    throw new TypeError(
      '<game-canvas>: simulate() takes a scene with setup or update, its module, or a synchronous function that returns it. It cannot wait for a promise.',
    );
  }

  /** What a scene's function gets in place of the element. What only concerns a page does nothing. */
  #standIn(): object {
    const { run } = this;
    const { size, params } = run.record.environmentAt(0);
    const nothing = (): void => undefined;
    const game = {
      paused: false,
      ended: false,
      replaying: false,
      duration: null,
      sceneWidth: size.width,
      sceneHeight: size.height,
      dataset: Object.fromEntries(
        Object.entries(params).map(([name, value]) => [name, String(value)]),
      ),
      play: nothing,
      pause: nothing,
      requestDraw: nothing,
      dispatchEvent: () => true,
      takeOver: () => {
        this.#wantsTakeOver = true;
      },
      restart: () => {
        run.restart();
        this.frame = 0;
      },
    };
    return Object.defineProperties(game, {
      time: { get: () => this.time, set: (value) => this.seek(readTime(value, this.time)) },
      frame: { get: () => this.frame },
    });
  }
}

/** As the attribute of that name is read, but a bad value is an error. */
function read<Value>(name: string, parse: Parser<Value, unknown>, value: unknown): Value {
  return parse(
    textFor(parse, value),
    (text, accepted) => refuse(name, `"${text}"`, accepted),
    name,
  );
}

function checkedParams(params: Params = {}): Params {
  const isItem = (item: unknown): boolean => ['number', 'boolean', 'string'].includes(typeof item);
  const entries = Object.entries(params).map(([name, value]) => {
    if (value !== undefined && ![value].flat().every(isItem))
      refuse(`params.${name}`, textOf(value), 'a number, a boolean, text, or an array of those');
    return [name, typeof value === 'object' ? Object.freeze([...value]) : value] as const;
  });
  return Object.freeze(Object.fromEntries(entries));
}

function refuse(name: string, value: unknown, accepted: string): never {
  throw new RangeError(`<game-canvas>: ${name} must be ${accepted}, not ${String(value)}.`);
}
