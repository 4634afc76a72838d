import { withinLimits } from './bitmap-limits.js';
import { isSameRect, isSameSize, scaleSize, type Rect, type Size } from './geometry.js';

export type Fit = 'contain' | 'cover' | 'fill' | 'integer' | 'expand';

/** The element's content box, in CSS pixels and in the whole device pixels that it covers. */
export interface BoxSize extends Size {
  readonly device: Size;
  readonly pixelRatio: number;
  /** How much a transform and pinch zoom enlarge the box. */
  readonly magnification?: number;
}

export interface PictureSettings {
  readonly width: number | null;
  readonly height: number | null;
  readonly fit: Fit;
  readonly pixelated: boolean;
  readonly maxDpr: number | null;
  readonly noClear: boolean;
}

export interface Layout {
  readonly scene: Size;
  /** Where the whole scene lies, in fractions of the box. */
  readonly sceneInBox: Rect;
  /** The part of the scene that is shown, in scene units. */
  readonly view: Rect;
  /** In an export, which shows all of the scene: the `view` that the page has. */
  readonly liveView?: Rect;
  /** The part of the scene that the bitmap holds, in scene units. */
  readonly held: Rect;
  readonly bitmap: Size;
  readonly pixelated: boolean;
  readonly noClear: boolean;
}

/** Magnification raises the pixel ratio no further: most of such a bitmap would be out of view. */
const HIGHEST_MAGNIFIED_RATIO = 4;
/** In CSS pixels. Engines lay out in sixtieths or sixty-fourths of one. */
const LAYOUT_ROUNDING = 0.04;

/** The box's size when CSS has no say: the scene's, or a bare canvas's 2:1. */
export function naturalSize({ width, height }: Pick<PictureSettings, 'width' | 'height'>): Size {
  const naturalWidth = width ?? 2 * (height ?? 150);
  return { width: naturalWidth, height: height ?? naturalWidth / 2 };
}

export function computeLayout(settings: PictureSettings, box: BoxSize): Layout {
  const { pixelated, noClear } = settings;
  const { device } = box;
  const scene = sceneSize(settings, box);
  const shown = shownSize(settings, scene, box);
  const left = Math.floor((device.width - shown.width) / 2);
  const top = Math.floor((device.height - shown.height) / 2);
  const sceneInBox = {
    x: left / device.width,
    y: top / device.height,
    width: shown.width / device.width,
    height: shown.height / device.height,
  };
  const visible = {
    width: Math.min(shown.width, device.width),
    height: Math.min(shown.height, device.height),
  };
  // Frozen, because every listener of every frame gets this same object.
  const view = Object.freeze({
    x: (Math.max(0, -left) / shown.width) * scene.width,
    y: (Math.max(0, -top) / shown.height) * scene.height,
    width: (visible.width / shown.width) * scene.width,
    height: (visible.height / shown.height) * scene.height,
  });
  const layout = { scene, sceneInBox, view, pixelated, noClear };

  if (pixelated) {
    const held = { x: 0, y: 0, width: wholeUnits(scene.width), height: wholeUnits(scene.height) };
    return { ...layout, held, bitmap: withinLimits(held) };
  }
  const bitmapFor = (pixels: Size): Size =>
    withinLimits(scaleSize(pixels, resolution(settings, box)));
  // What `cover` cuts off needs no pixels, unless it must be kept for a later resize.
  if (!noClear) return { ...layout, held: view, bitmap: bitmapFor(visible) };
  // Whole device pixels give a scene that follows its box the same density at every size.
  const snapped = { width: device.width / box.pixelRatio, height: device.height / box.pixelRatio };
  const held = { x: 0, y: 0, ...(followsBox(settings) ? snapped : scene) };
  return { ...layout, held, bitmap: bitmapFor(shown) };
}

export function isSameLayout(a: Layout, b: Layout): boolean {
  return (
    isSameSize(a.scene, b.scene) &&
    isSameRect(a.sceneInBox, b.sceneInBox) &&
    isSameRect(a.held, b.held) &&
    isSameSize(a.bitmap, b.bitmap) &&
    a.pixelated === b.pixelated &&
    a.noClear === b.noClear
  );
}

/** Where the bitmap lies, in fractions of the box. */
export function bitmapInBox({ scene, sceneInBox, held }: Layout): Rect {
  const perUnitX = sceneInBox.width / scene.width;
  const perUnitY = sceneInBox.height / scene.height;
  return {
    x: sceneInBox.x + held.x * perUnitX,
    y: sceneInBox.y + held.y * perUnitY,
    width: held.width * perUnitX,
    height: held.height * perUnitY,
  };
}

function followsBox({ width, height }: PictureSettings): boolean {
  return width === null && height === null;
}

function sceneSize({ width, height, fit }: PictureSettings, box: Size): Size {
  if (width === null && height === null) return { width: box.width, height: box.height };
  const scene = {
    width: width ?? ((height ?? 0) * box.width) / box.height,
    height: height ?? ((width ?? 0) * box.height) / box.width,
  };
  return fit === 'expand' ? expanded(scene, box) : scene;
}

/** Grows one side to the box's shape, but not for the sake of a layout engine's rounding. */
function expanded({ width, height }: Size, box: Size): Size {
  const spareHeight = box.height - (box.width * height) / width;
  const spareWidth = box.width - (box.height * width) / height;
  if (Math.min(Math.abs(spareWidth), Math.abs(spareHeight)) < LAYOUT_ROUNDING)
    return { width, height };
  return spareHeight > 0
    ? { width, height: (width * box.height) / box.width }
    : { width: (height * box.width) / box.height, height };
}

/** The whole scene's size on screen, in device pixels. */
function shownSize(settings: PictureSettings, scene: Size, box: BoxSize): Size {
  const { width, height, fit } = settings;
  const { device } = box;
  if (fit === 'fill' || fit === 'expand' || followsBox(settings)) return device;
  if (fit === 'integer') {
    // A side that follows the box's shape fits when the given side does, however it was rounded.
    const across = width === null ? Infinity : device.width / width;
    const down = height === null ? Infinity : device.height / height;
    const pixelsPerUnit = Math.floor(Math.min(across, down));
    if (pixelsPerUnit >= 1) return scaleSize(scene, pixelsPerUnit);
  }
  // Compared in CSS pixels, so that rounding cannot open a gap in a box of the scene's own shape.
  const across = box.width / scene.width;
  const down = box.height / scene.height;
  const scale = fit === 'cover' ? Math.max(across, down) : Math.min(across, down);
  return scaleSize(device, scale / across, scale / down);
}

/** Bitmap pixels for each device pixel of the box as it was laid out. */
function resolution(
  { maxDpr }: PictureSettings,
  { pixelRatio, magnification = 1 }: BoxSize,
): number {
  const magnified = Math.min(pixelRatio * magnification, HIGHEST_MAGNIFIED_RATIO);
  return Math.min(Math.max(pixelRatio, magnified), maxDpr ?? Infinity) / pixelRatio;
}

/** Rounds up, but not for the sake of a layout engine's rounding error. */
function wholeUnits(length: number): number {
  return Math.max(1, Math.ceil(length - 0.02));
}
