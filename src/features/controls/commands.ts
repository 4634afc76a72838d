import { warn } from '../../core/warn.js';
import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';
import type { PlayOptions } from '../../engine/player.js';
import { readOptionalTime } from './segment.js';

interface CommandEvent extends Event {
  readonly command: string;
  readonly source: HTMLElement | null;
}

interface Commanded {
  time: number;
  play(options: PlayOptions): void;
  pause(): void;
  restart(): void;
  replay(options: Pick<PlayOptions, 'from'>): void;
}

/** Obeys the buttons whose `commandfor` names the element. */
export class Commands implements Feature {
  readonly hold = null;

  /** A button can be anywhere in the page. */
  static isUsed(): boolean {
    return true;
  }

  constructor({ element }: Director) {
    // Not by the element's own method, which would take it for one of the page's listeners.
    HTMLElement.prototype.addEventListener.call(element, 'command', obey);
  }
}

function obey(event: Event): void {
  const { command, source, currentTarget, target, defaultPrevented } = event as CommandEvent;
  if (defaultPrevented || target !== currentTarget) return;
  const element = target as unknown as Commanded;
  const { from, to } = source?.dataset ?? {};
  switch (command?.trim().toLowerCase()) {
    case '--play':
      return element.play({ from, to });
    case '--pause':
      return element.pause();
    case '--seek':
      return seek(element, to);
    case '--restart':
      return element.restart();
    case '--replay':
      return element.replay({ from });
  }
}

function seek(element: Commanded, to: string | undefined): void {
  if (!to?.trim()) return warn('The command --seek needs a time. Write data-to on its button.');
  const time = readOptionalTime(to, 'data-to');
  if (time !== null) element.time = time;
}
