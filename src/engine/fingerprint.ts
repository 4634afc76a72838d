// Hashes what a draw paints by its calls of the context, which is ten times as quick as by its pixels.
import { Hash } from '../run/hash.js';
import { hashOfPixels, Samples } from './samples.js';
import type { Context } from './surface.js';

const ONLY_READS = /^(constructor$|canvas$|get|is|measure|create)/;
const PAINTS = /^(fill|stroke|clear|draw|put|reset$)/;

let recording: Recording | null = null;
const spies = new WeakMap<object, object>();

/** With `isShown` false, the draw leaves the pixels as they are. */
export function hashOfDraw(ctx: Context, isShown: boolean, draw: () => void): number {
  const outer = recording;
  const own = (recording = new Recording(ctx, isShown));
  const prototype = Object.getPrototypeOf(ctx) as object;
  // The context itself is spied on, since a scene or its library may have kept it.
  Object.setPrototypeOf(ctx, spyOn(prototype));
  try {
    draw();
  } finally {
    Object.setPrototypeOf(ctx, prototype);
    recording = outer;
  }
  return own.finish();
}

function spyOn(prototype: object): object {
  const known = spies.get(prototype);
  if (known) return known;
  const spy = Object.create(prototype) as object;
  Object.getOwnPropertyNames(prototype).forEach((name, id) => {
    const { get, set, value } = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
    if (ONLY_READS.test(name)) return;
    const paints = PAINTS.test(name);
    function method(this: Context, ...values: unknown[]): unknown {
      const own = recording?.ctx === this ? recording : null;
      own?.add(id, values);
      if (paints && own?.isShown === false) return undefined;
      return Reflect.apply(Reflect.get(prototype, name) as () => unknown, this, values);
    }
    function setter(this: Context, newValue: unknown): void {
      recording?.add(id, [newValue]);
      set?.call(this, newValue);
    }
    if (set) Object.defineProperty(spy, name, { get, set: setter });
    else if (typeof value === 'function') Reflect.set(spy, name, method);
  });
  spies.set(prototype, spy);
  return spy;
}

class Recording {
  readonly ctx: Context;
  readonly isShown: boolean;
  readonly #hash = new Hash();
  readonly #samples: Samples;

  constructor(ctx: Context, isShown: boolean) {
    this.ctx = ctx;
    this.isShown = isShown;
    this.#samples = new Samples(ctx);
  }

  add(id: number, values: readonly unknown[]): void {
    const hash = this.#hash;
    hash.addWord(id);
    for (const value of values) {
      if (typeof value === 'number') hash.addNumber(value);
      else if (typeof value !== 'object' || value === null) hash.addText(String(value));
      else this.#addObject(value);
    }
  }

  finish(): number {
    for (const word of this.#samples.read()) this.#hash.addWord(word);
    return this.#hash.value;
  }

  #addObject(value: object): void {
    if (Array.isArray(value)) this.add(-1, value);
    else if ('data' in value) this.#hash.addWord(hashOfPixels(value as ImageData));
    else if ('currentSrc' in value) this.#hash.addText(String(value.currentSrc).slice(-200));
    else if ('a' in value) this.#hash.addText(JSON.stringify(value));
    else if (value !== this.ctx.canvas) this.#samples.add(value);
  }
}
