// What the shadow tree's CSS cannot tell by itself is read from the host's computed style. Each
// check only reads, and returns the write that is due, so that many elements can share a layout.
import type { HostWindow } from '../page/listen.js';
import type { ShadowTree } from './shadow-tree.js';

export type Check = (tree: ShadowTree, window: HostWindow) => (() => void) | null;

/** With these, the host has no box that could take a size and hold the picture in. */
const BOXLESS_DISPLAY = /^(inline|inline list-item|contents|ruby.*|table-row|table-.*-group)$/;
const PADDINGS = ['paddingTop', 'paddingRight', 'paddingBottom', 'paddingLeft'] as const;

const checkPosition: Check = ({ root, sheets }, window) => {
  const isOutOfFlow = ['absolute', 'fixed'].includes(window.getComputedStyle(root.host).position);
  return isOutOfFlow === sheets.isOutOfFlow ? null : () => (sheets.isOutOfFlow = isOutOfFlow);
};

const checkFrame: Check = ({ root, frame, probe }, window) => {
  const { width, height } = window.getComputedStyle(probe);
  const { display } = window.getComputedStyle(root.host);
  const classes = ['frame'];
  if (BOXLESS_DISPLAY.test(display)) classes.push('stand-in');
  if (display.endsWith('grid')) classes.push('grid');
  if (width === 'auto') classes.push('auto-width');
  if (height.includes('%')) classes.push('percent-height');
  else if (!height.endsWith('px')) classes.push('auto-height');
  const className = classes.join(' ');
  return frame.className === className ? null : () => (frame.className = className);
};

/** An inherited percentage refers to another width than the host's did. */
const checkPadding: Check = ({ root, frame, padding }, window) => {
  const outer = window.getComputedStyle(frame.classList.contains('stand-in') ? frame : root.host);
  const inner = window.getComputedStyle(padding);
  const due = PADDINGS.map((side) => [side, outer[side]] as const).filter(
    ([side, length]) => length !== inner[side] && length !== padding.style[side],
  );
  return due.length > 0 ? () => Object.assign(padding.style, Object.fromEntries(due)) : null;
};

/** Only without the prop can it be seen whether the box still needs one. */
const removeProp: Check = ({ sheets }) =>
  sheets.isPropped ? () => (sheets.isPropped = false) : null;

/** Props up only a box that has collapsed, because the same rule would spoil other layouts. */
const checkCollapse: Check = ({ root: { host }, frame, box, sheets }, window) => {
  if (!/^\d/.test(window.getComputedStyle(host).aspectRatio)) return null;
  const parent = host.parentElement ?? (host.getRootNode() as ShadowRoot).host;
  const { display, flexDirection } = window.getComputedStyle(parent);
  const isInRow = display.endsWith('flex') && flexDirection.startsWith('row');
  const hasCollapsed =
    isInRow &&
    frame.classList.contains('auto-height') &&
    box.clientHeight === 0 &&
    box.clientWidth > 0;
  return hasCollapsed ? () => (sheets.isPropped = true) : null;
};

/** In this order, because each may change what the next one reads. */
export const CHECKS: readonly Check[] = [
  checkPosition,
  checkFrame,
  removeProp,
  checkCollapse,
  checkPadding,
];
