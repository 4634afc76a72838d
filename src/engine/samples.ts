// Canvases, paths and gradients keep their contents to themselves, so a fingerprint has to read pixels.
import { Hash } from '../run/hash.js';
import type { Context } from './surface.js';

/** Of images, and of paths and gradients. */
const MOST_SAMPLES = 12;
const PROBE_SIDE = 256;

type Image = OffscreenCanvas | ImageBitmap;

let shapeProbe: OffscreenCanvasRenderingContext2D | null = null;
/** These cannot change. */
const bitmapHashes = new WeakMap<Image, number>();

/** The objects that one draw has painted with. */
export class Samples {
  readonly #ctx: Context;
  readonly #images = new Set<Image>();
  readonly #shapes = new Set<object>();

  constructor(ctx: Context) {
    this.#ctx = ctx;
  }

  add(value: object): void {
    if ('width' in value) this.#addImage(value as Image);
    else this.#addShape(value);
  }

  /** Of many images it reads the largest, since a layer is what gathers a trail. */
  read(): number[] {
    const images = [...this.#images].sort((a, b) => areaOf(b) - areaOf(a));
    const hashes = images.slice(0, MOST_SAMPLES).map(hashOfImage);
    if (shapeProbe && this.#shapes.size > 0) hashes.push(hashOfProbe(shapeProbe));
    return hashes;
  }

  #addImage(image: Image): void {
    // The draw may close a bitmap before its end, so that is read now, and its hash kept.
    if ('close' in image && this.#images.size < MOST_SAMPLES) hashOfImage(image);
    this.#images.add(image);
  }

  #addShape(shape: object): void {
    const shapes = this.#shapes;
    if (shapes.size >= MOST_SAMPLES || shapes.has(shape)) return;
    const probe = (shapeProbe ??= openProbe(PROBE_SIDE, PROBE_SIDE));
    if (!probe) return;
    if (shapes.size === 0) probe.clearRect(0, 0, PROBE_SIDE, PROBE_SIDE);
    shapes.add(shape);
    probe.save();
    try {
      drawShape(probe, shape, this.#ctx);
    } catch {
      // It is nothing that can be drawn, which the context will say itself.
    }
    probe.restore();
  }
}

export function hashOfPixels({ data }: ImageData): number {
  const hash = new Hash();
  for (const pixel of new Int32Array(data.buffer, data.byteOffset, data.length / 4))
    hash.addWord(pixel);
  return hash.value;
}

function areaOf({ width, height }: Image): number {
  return width * height;
}

function openProbe(width: number, height: number): OffscreenCanvasRenderingContext2D | null {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
}

/** It is 0 for one that something from another origin has tainted. */
function hashOfProbe(probe: OffscreenCanvasRenderingContext2D): number {
  try {
    return hashOfPixels(probe.getImageData(0, 0, probe.canvas.width, probe.canvas.height));
  } catch {
    if (probe === shapeProbe) shapeProbe = null;
    return 0;
  }
}

function hashOfImage(image: Image): number {
  const known = bitmapHashes.get(image);
  if (known !== undefined) return known;
  if (!(areaOf(image) > 0)) return 0;
  // At half its size every pixel still counts. Any smaller, and a thin line could be passed over.
  const scale = areaOf(image) > PROBE_SIDE ** 2 ? 0.5 : 1;
  const [width, height] = [scale * image.width, scale * image.height];
  const probe = openProbe(Math.ceil(width), Math.ceil(height));
  if (!probe) return 0;
  try {
    probe.drawImage(image, 0, 0, width, height);
  } catch {
    // It is nothing that can be drawn, which the context will say itself.
  }
  const hash = hashOfProbe(probe);
  if ('close' in image) bitmapHashes.set(image, hash);
  return hash;
}

function drawShape(on: OffscreenCanvasRenderingContext2D, shape: object, ctx: Context): void {
  const { a, b, c, d, e, f } = ctx.getTransform();
  const isPath = 'addPath' in shape;
  // So that none hides another.
  on.globalCompositeOperation = 'difference';
  if (!isPath) on.rect(0, 0, PROBE_SIDE, PROBE_SIDE);
  on.scale(PROBE_SIDE / ctx.canvas.width, PROBE_SIDE / ctx.canvas.height);
  on.transform(a, b, c, d, e, f);
  on.fillStyle = on.strokeStyle = isPath ? 'white' : (shape as CanvasGradient);
  if (isPath) on.stroke(shape as Path2D);
  else on.fill();
  on.beginPath();
}
