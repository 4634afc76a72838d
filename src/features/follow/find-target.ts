import { DIRECTOR, type CoreElement } from '../../element/core-element.js';
import type { Director } from '../../element/director.js';
import { findById } from '../../element/page/shadow-trees.js';

export interface Target {
  readonly node: Element;
  /** Whether its scrolling is followed, rather than its time. */
  readonly isScrolled: boolean;
}

export function directorOf(node: Element): Director | undefined {
  return (node as Partial<CoreElement>)[DIRECTOR];
}

/** What `time-from` leads to, or else why it leads nowhere. */
export function findTarget({ element, tree, ownDuration }: Director): Target | string {
  const text = element.timeFrom ?? '';
  const isScrolled = text.startsWith('scroll');
  const id = text.includes('#') ? text.slice(text.indexOf('#') + 1) : null;
  const node = id === null ? tree.box : findById(element, id);
  if (!node) return 'names an id that nothing in the same document or shadow tree has';
  if (isScrolled) return ownDuration === null ? 'needs a duration' : { node, isScrolled };
  if (!directorOf(node) && !['video', 'audio'].includes(node.localName))
    return 'names an element that is no <game-canvas>, <video> or <audio>';
  return leadsTo(node, element) ? 'leads round in a circle' : { node, isScrolled };
}

function leadsTo(first: Element, last: Element): boolean {
  const passed = new Set<Element>();
  for (let node: Element | null = first; node && !passed.has(node);) {
    if (node === last) return true;
    passed.add(node);
    const text: string | null | undefined = directorOf(node)?.element.timeFrom;
    node = text?.startsWith('#') ? findById(node, text.slice(1)) : null;
  }
  return false;
}
