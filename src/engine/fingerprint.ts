// Hashes what a draw paints by its calls of the context, which is ten times as quick as by its pixels.
import { Hash } from '../run/hash.js';
import type { Context } from './surface.js';

const ONLY_READS = /^(constructor$|canvas$|get|is|measure|create)/;
const PAINTS = /^(fill|stroke|clear|draw|put|reset$)/;
const PROBE_SIDE = 256;
const MOST_SAMPLES = 12;

let recording: Recording | null = null;
let probe: OffscreenCanvasRenderingContext2D | null = null;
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
  /** Canvases, paths and gradients keep their contents to themselves. A few are drawn small, and read. */
  readonly #samples = new Set<object>();

  constructor(ctx: Context, isShown: boolean) {
    this.ctx = ctx;
    this.isShown = isShown;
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
    try {
      if (probe && this.#samples.size > 0)
        this.#addPixels(probe.getImageData(0, 0, PROBE_SIDE, PROBE_SIDE));
    } catch {
      // An image from another origin has tainted it.
      probe = null;
    }
    return this.#hash.value;
  }

  #addObject(value: object): void {
    if (Array.isArray(value)) this.add(-1, value);
    else if ('data' in value) this.#addPixels(value as ImageData);
    else if ('currentSrc' in value) this.#hash.addText(String(value.currentSrc).slice(-200));
    else if ('a' in value) this.#hash.addText(JSON.stringify(value));
    else if (value !== this.ctx.canvas) this.#sample(value);
  }

  #addPixels({ data }: ImageData): void {
    for (const pixel of new Int32Array(data.buffer, data.byteOffset, data.length / 4))
      this.#hash.addWord(pixel);
  }

  #sample(value: object): void {
    const samples = this.#samples;
    if (samples.size >= MOST_SAMPLES || samples.has(value)) return;
    probe ??= new OffscreenCanvas(PROBE_SIDE, PROBE_SIDE).getContext('2d', {
      willReadFrequently: true,
    });
    if (!probe) return;
    if (samples.size === 0) probe.clearRect(0, 0, PROBE_SIDE, PROBE_SIDE);
    samples.add(value);
    probe.save();
    // So that none hides another.
    probe.globalCompositeOperation = 'difference';
    try {
      drawSample(probe, value, this.ctx);
    } catch {
      // It is nothing that can be drawn, which the context will say itself.
    }
    probe.restore();
  }
}

function drawSample(on: OffscreenCanvasRenderingContext2D, value: object, ctx: Context): void {
  if ('width' in value) return on.drawImage(value as OffscreenCanvas, 0, 0, PROBE_SIDE, PROBE_SIDE);
  const { a, b, c, d, e, f } = ctx.getTransform();
  const isPath = 'addPath' in value;
  if (!isPath) on.rect(0, 0, PROBE_SIDE, PROBE_SIDE);
  on.scale(PROBE_SIDE / ctx.canvas.width, PROBE_SIDE / ctx.canvas.height);
  on.transform(a, b, c, d, e, f);
  on.fillStyle = on.strokeStyle = isPath ? 'white' : (value as CanvasGradient);
  if (isPath) on.stroke(value as Path2D);
  else on.fill();
  on.beginPath();
}
