// What the command calls in the page. Everything passes as plain data.
import { isSameSize } from '../../core/geometry.js';
import type { GameCanvasElement } from '../../features/game-canvas.js';
import { describeError } from './faults.js';
import {
  figuresIn,
  onlyFigure,
  posterOf,
  setAttributes,
  type Attributes,
  type PosterPlace,
} from './figures.js';
import { notesOfPage } from './hold-figures.js';
import { shoot, type Job, type Piece } from './shoot.js';

/** Frames that make no file are reported together, as a message for each would cost more than the frame. */
const REPORT_PERIOD_MS = 100;

let figures: GameCanvasElement[] = [];
let shooting: AsyncGenerator<Piece, void> | undefined;

export async function chooseFigure(selector: string | null, attributes: Attributes): Promise<void> {
  const figure = await onlyFigure(selector ?? undefined);
  setAttributes(figure, attributes);
  figures = [figure];
}

export function choosePosters(): PosterPlace[] {
  figures = figuresIn(document, '[poster-time]');
  return figures.map(posterOf);
}

/** Takes the index of a figure among those that were chosen. */
export function begin(index: number, job: Job): void {
  shooting = shoot(figures[index] as GameCanvasElement, job);
}

/** Null at the end. */
export async function nextPiece(): Promise<Piece | null> {
  const deadline = Date.now() + REPORT_PERIOD_MS;
  for (;;) {
    const piece = (await shooting?.next())?.value ?? null;
    if (!piece || piece.file || Date.now() > deadline) return piece;
  }
}

export async function haveSamePixels(...files: [base64: string, base64: string]): Promise<boolean> {
  const [a, b] = await Promise.all(files.map((base64) => pixelsOf(base64).catch(() => null)));
  if (!a || !b || !isSameSize(a, b)) return false;
  return a.data.every((byte, index) => byte === b.data[index]);
}

export function takeWarnings(): string[] {
  return notesOfPage().errors.splice(0).map(describeError);
}

async function pixelsOf(base64: string): Promise<ImageData | null> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const ctx = new OffscreenCanvas(image.width, image.height).getContext('2d');
  ctx?.drawImage(image, 0, 0);
  return ctx?.getImageData(0, 0, image.width, image.height) ?? null;
}
