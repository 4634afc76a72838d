/** A page or a slide show must not take these for its own. */
const KEPT_EVENTS = [
  'input',
  'change',
  'keydown',
  'keyup',
  'click',
  'pointerdown',
  'pointermove',
  'pointerup',
  'mousedown',
  'mouseup',
  'touchstart',
  'touchmove',
  'touchend',
];
const OWN_KEYS = /^(Arrow|Page|Home$|End$| $)/;

interface KeyListener {
  /** An arrow, towards the end (1) or the start (-1). */
  nudge(direction: number): void;
  /** Called ahead of a key's move towards the start. */
  willGoBack(): void;
  togglePlaying(): void;
}

/** Gives the seek bar its keys, and keeps them and its other events from the page. */
export function takeBarKeys(bar: HTMLInputElement, listener: KeyListener): void {
  bar.addEventListener('keydown', (event) => {
    if (event.altKey || event.metaKey || event.ctrlKey) return;
    const direction = directionOf(event.key, bar);
    if (direction < 0 || event.key === 'PageDown') listener.willGoBack();
    if (direction !== 0 || event.key === ' ') event.preventDefault();
    if (direction !== 0) listener.nudge(direction);
    else if (event.key === ' ' && !event.repeat) listener.togglePlaying();
  });
  for (const type of KEPT_EVENTS) {
    bar.addEventListener(type, (event) => {
      // Other keys, such as Tab and Escape, are still the page's.
      if (!('key' in event) || OWN_KEYS.test(String(event.key))) event.stopPropagation();
    });
  }
}

function directionOf(key: string, bar: HTMLInputElement): number {
  const rightward = getComputedStyle(bar).direction === 'rtl' ? -1 : 1;
  const directions: Record<string, number> = {
    ArrowRight: rightward,
    ArrowLeft: -rightward,
    ArrowUp: 1,
    ArrowDown: -1,
  };
  return directions[key] ?? 0;
}
