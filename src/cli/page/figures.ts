import type { GameCanvasElement } from '../../features/game-canvas.js';
import { notesOfPage } from './hold-figures.js';
import { sleep } from './sleep.js';

export const LONGEST_WAIT_MS = 2000;

export type Attributes = readonly (readonly [name: string, text: string])[];

/** The page's figures, also those in open shadow trees. It throws if they cannot be exported. */
export function figuresIn(root: ParentNode, selector = '*'): GameCanvasElement[] {
  const { classes } = notesOfPage();
  return [...root.querySelectorAll('*')].flatMap((element) => {
    const inside = element.shadowRoot ? figuresIn(element.shadowRoot, selector) : [];
    const isDefined = classes.some((Class) => element instanceof Class);
    if ((!isDefined && element.localName !== 'game-canvas') || !element.matches(selector))
      return inside;
    if (!isDefined)
      throw new Error(
        "The page has a <game-canvas>, but the element's script did not load. Is --root the folder that its address starts from?",
      );
    if (Symbol.for('game-canvas.core') in element.constructor) {
      throw new Error(
        'The page loads the core script, which has no exports. Load the full one, game-canvas.min.js, for rendering.',
      );
    }
    return [element as GameCanvasElement, ...inside];
  });
}

/** A `RangeError` is a mistake in the command line. */
export async function onlyFigure(selector: string | undefined): Promise<GameCanvasElement> {
  if (selector !== undefined && !CSS.supports(`selector(:is(${selector}))`)) {
    throw new RangeError(`--select must be a CSS selector, not "${selector}".`);
  }
  // A framework may render it late.
  const deadline = Date.now() + LONGEST_WAIT_MS;
  // A selector may also name what holds a figure, such as its <figure>.
  const isChosen = (figure: Element): boolean => figure.closest(selector ?? '*') !== null;
  while (!figuresIn(document).some(isChosen) && Date.now() < deadline) await sleep(50);
  const all = figuresIn(document);
  if (all.length === 0) throw new Error('The page has no <game-canvas>.');
  const chosen = all.filter(isChosen);
  if (chosen[0] && chosen.length === 1) return chosen[0];
  const found =
    selector === undefined
      ? `The page has ${all.length} figures`
      : `--select "${selector}" matches ${chosen.length} figures`;
  throw new RangeError(
    `${found}. Pick one with --select. They are: ${all.map(nameOf).join(', ')}.`,
  );
}

export function nameOf(figure: GameCanvasElement): string {
  if (figure.id) return `#${figure.id}`;
  return figure.src
    ? `[src="${figure.getAttribute('src')}"]`
    : `a ${figure.localName} without an id`;
}

export function setAttributes(figure: GameCanvasElement, attributes: Attributes): void {
  const { warn } = console;
  const complaints: string[] = [];
  console.warn = (message: string) => complaints.push(message);
  for (const [name, text] of attributes) figure.setAttribute(name, text);
  console.warn = warn;
  // The element would go on with a default, but a build must not.
  const bad = complaints.find((message) => message.includes('is not valid'));
  if (bad) throw new RangeError(bad.replace(/ [^.]+\.$/, ''));
}

export interface PosterPlace {
  readonly figure: string;
  /** Null if it has no poster that can be written. */
  readonly path: string | null;
  readonly written: string;
}

export function posterOf(figure: GameCanvasElement): PosterPlace {
  const shown = [...figure.querySelectorAll(':scope > [slot=poster]')].filter(
    (child) => getComputedStyle(child).display !== 'none',
  );
  const image = shown.find((child): child is HTMLImageElement => child.localName === 'img');
  const written = image?.getAttribute('src') ?? '';
  const url = written && URL.canParse(image?.src ?? '') ? new URL(image?.src ?? '') : null;
  return {
    figure: nameOf(figure),
    path: url?.origin === location.origin && url.protocol === 'http:' ? url.pathname : null,
    written,
  };
}
