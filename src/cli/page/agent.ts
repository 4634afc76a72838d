// What the command calls in the page. Everything passes as plain data.
import { isSameSize } from '../../core/geometry.js';
import { PROGRESSED_AT } from '../../engine/export-hooks.js';
import type { GameCanvasElement } from '../../features/game-canvas.js';
import { describeError } from './faults.js';
import {
  figuresIn,
  LONGEST_WAIT_MS,
  nameOf,
  onlyFigure,
  posterOf,
  setAttributes,
  type Attributes,
  type PosterPlace,
} from './figures.js';
import { notesOfPage } from './hold-figures.js';
import { shoot, type Job, type Piece } from './shoot.js';
import { sleep } from './sleep.js';

/** Frames that make no file are reported together, as a message for each would cost more than the frame. */
const REPORT_PERIOD_MS = 100;

/** A script may add a figure until then. */
const lateDeadline = performance.now() + LONGEST_WAIT_MS;

let figures: GameCanvasElement[] = [];
let shooting: {
  readonly figure: GameCanvasElement;
  readonly pieces: AsyncGenerator<Piece, void>;
  /** The piece that is being made. */
  next: Promise<IteratorResult<Piece, void>> | null;
  last: Piece;
};

export async function chooseFigure(selector: string | null, attributes: Attributes): Promise<void> {
  const figure = await onlyFigure(selector ?? undefined);
  setAttributes(figure, attributes);
  figures = [figure];
}

/** Waits for the page's timers. False if none has run in the last `quietMs`, or time is up. */
export async function waitForTimers(quietMs: number): Promise<boolean> {
  const now = performance.now();
  const { busyUntil } = notesOfPage();
  if (busyUntil < now - quietMs || now >= lateDeadline) return false;
  await sleep(Math.min(busyUntil, lateDeadline) - now);
  return true;
}

export function choosePosters(): PosterPlace[] {
  figures = figuresIn(document, '[poster-time]');
  return figures.map(posterOf);
}

/** Takes the index of a figure among those that were chosen. */
export function begin(index: number, job: Job): void {
  const figure = figures[index] as GameCanvasElement;
  shooting = { figure, pieces: shoot(figure, job), next: null, last: { done: 0, count: 1 } };
}

/** Null at the end. During a long seek it gives the last piece again, as a sign of life. */
export async function nextPiece(): Promise<Piece | null> {
  const { figure, pieces } = shooting;
  const progressedAt = figure[PROGRESSED_AT];
  const deadline = Date.now() + REPORT_PERIOD_MS;
  for (;;) {
    const next = await Promise.race([(shooting.next ??= pieces.next()), sleep(REPORT_PERIOD_MS)]);
    if (!next) {
      if (figure.seeking && figure[PROGRESSED_AT] > progressedAt) return shooting.last;
      continue;
    }
    shooting.next = null;
    if (next.done) return null;
    shooting.last = { done: next.value.done, count: next.value.count };
    if (next.value.file || Date.now() > deadline) return next.value;
  }
}

/** The name of the figure that was shot, or null if it runs on the page. */
export function figureInWorker(): string | null {
  return shooting.figure.ctx === null ? nameOf(shooting.figure) : null;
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
