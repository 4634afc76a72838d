import type { Size } from '../../core/geometry.js';
import { ancestry } from './shadow-trees.js';

const FIRST_STOP = /-gradient\(.*?\b((?:rgba?|color|(?:ok)?l(?:ab|ch))\([^)]*\))/;

/** The colours behind the picture on its page, lowest first. A gradient counts as its first colour. */
export function backgroundOf(element: Element, canvas: HTMLElement | null | undefined): string[] {
  const { defaultView: window, documentElement } = element.ownerDocument;
  if (!window || !canvas || !element.isConnected) return ['white'];
  // The empty page's own colour depends on its colour scheme.
  const { style } = canvas;
  style.colorScheme = window.getComputedStyle(documentElement).colorScheme;
  style.color = 'Canvas';
  const paper = window.getComputedStyle(canvas).color;
  style.colorScheme = style.color = '';
  const layers = [canvas, ...ancestry(element)].reverse().flatMap((layer) => {
    const { backgroundColor, backgroundImage } = window.getComputedStyle(layer);
    return [backgroundColor, FIRST_STOP.exec(backgroundImage)?.[1]];
  });
  return ['white', paper, ...layers].filter((color): color is string => Boolean(color));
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
