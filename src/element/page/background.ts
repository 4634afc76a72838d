import type { Size } from '../../core/geometry.js';

/** The colours behind the picture, lowest first. White lies under those that are transparent. */
export function backgroundOf(element: Element, canvas: Element | null | undefined): string[] {
  const window = element.ownerDocument.defaultView;
  const colors = [element, canvas].map(
    (layer) => layer && window?.getComputedStyle(layer).backgroundColor,
  );
  return ['white', ...colors.filter((color): color is string => Boolean(color))];
}

export function paintBackground(
  ctx: CanvasFillStrokeStyles & CanvasRect,
  { width, height }: Size,
  colors: readonly string[],
): void {
  for (const color of colors) {
    ctx.fillStyle = color;
    ctx.fillRect(0, 0, width, height);
  }
}
