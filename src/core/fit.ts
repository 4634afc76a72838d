export type Fit = 'contain' | 'cover' | 'fill' | 'integer';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

/** The element's content box, in CSS pixels and in the whole device pixels that it covers. */
export interface BoxSize extends Size {
  readonly device: Size;
  readonly pixelRatio: number;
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
  /** The part of the scene that the bitmap holds, in scene units. */
  readonly view: Rect;
  readonly bitmap: Size;
  readonly pixelated: boolean;
}

/** The largest bitmap that every browser can make; iOS is the tightest. */
const MOST_PIXELS = 16_777_216;
const LONGEST_SIDE = 16_384;

/** The box's size when CSS has no say: the scene's, or a bare canvas's 2:1. */
export function naturalSize({ width, height }: Pick<PictureSettings, 'width' | 'height'>): Size {
  const naturalWidth = width ?? 2 * (height ?? 150);
  return { width: naturalWidth, height: height ?? naturalWidth / 2 };
}

export function computeLayout(settings: PictureSettings, box: BoxSize): Layout {
  const { pixelated, noClear, maxDpr } = settings;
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

  if (pixelated) {
    const view = { x: 0, y: 0, width: wholeUnits(scene.width), height: wholeUnits(scene.height) };
    return { scene, sceneInBox, view, bitmap: withinLimits(view), pixelated };
  }

  // What `cover` cuts off needs no pixels, unless it must be kept for a later resize.
  const held = noClear
    ? { x: 0, y: 0, ...shown }
    : {
        x: Math.max(0, -left),
        y: Math.max(0, -top),
        width: Math.min(shown.width, device.width),
        height: Math.min(shown.height, device.height),
      };
  const view = {
    x: (held.x / shown.width) * scene.width,
    y: (held.y / shown.height) * scene.height,
    width: (held.width / shown.width) * scene.width,
    height: (held.height / shown.height) * scene.height,
  };
  const resolution = Math.min(1, (maxDpr ?? Infinity) / box.pixelRatio);
  return { scene, sceneInBox, view, bitmap: withinLimits(scaleSize(held, resolution)), pixelated };
}

export function isSameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

function isSameRect(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && isSameSize(a, b);
}

export function isSameLayout(a: Layout, b: Layout): boolean {
  return (
    isSameSize(a.scene, b.scene) &&
    isSameRect(a.sceneInBox, b.sceneInBox) &&
    isSameRect(a.view, b.view) &&
    isSameSize(a.bitmap, b.bitmap) &&
    a.pixelated === b.pixelated
  );
}

/** Where the bitmap lies, in fractions of the box. */
export function bitmapInBox({ scene, sceneInBox, view }: Layout): Rect {
  const perUnitX = sceneInBox.width / scene.width;
  const perUnitY = sceneInBox.height / scene.height;
  return {
    x: sceneInBox.x + view.x * perUnitX,
    y: sceneInBox.y + view.y * perUnitY,
    width: view.width * perUnitX,
    height: view.height * perUnitY,
  };
}

/** Scales to whole pixels, at least one each way. */
export function scaleSize({ width, height }: Size, x: number, y = x): Size {
  return { width: Math.max(1, Math.round(width * x)), height: Math.max(1, Math.round(height * y)) };
}

export function isWithinLimits(size: Size): boolean {
  return scaleToLimits(size) === 1;
}

function sceneSize({ width, height }: PictureSettings, box: Size): Size {
  if (width !== null) return { width, height: height ?? (width * box.height) / box.width };
  if (height !== null) return { width: (height * box.width) / box.height, height };
  return { width: box.width, height: box.height };
}

/** The whole scene's size on screen, in device pixels. */
function shownSize({ width, height, fit }: PictureSettings, scene: Size, box: BoxSize): Size {
  const { device } = box;
  if (fit === 'fill' || (width === null && height === null)) return device;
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

/** Rounds up, but not for the sake of a layout engine's rounding error. */
function wholeUnits(length: number): number {
  return Math.max(1, Math.ceil(length - 0.02));
}

function scaleToLimits({ width, height }: Size): number {
  return Math.min(
    1,
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
}

function withinLimits({ width, height }: Size): Size {
  const scale = scaleToLimits({ width, height });
  return {
    width: Math.max(1, Math.floor(width * scale)),
    height: Math.max(1, Math.floor(height * scale)),
  };
}
