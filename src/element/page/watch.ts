import type { ReactiveController, ReactiveElement } from 'lit';
import type { HostWindow, Stop } from './listen.js';

/** Begins to follow something, and returns what undoes that. */
export type Start = (window: HostWindow) => Stop[];

/**
 * Follows outside signals while it is enabled and its host is connected. It starts afresh on every
 * connection, because the host may have moved to another window.
 */
export class Watch implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #start: Start;
  #window: HostWindow | null = null;
  #enabled: boolean;
  #stops: Stop[] = [];

  constructor(host: ReactiveElement, start: Start, { enabled = true } = {}) {
    this.#enabled = enabled;
    this.#host = host;
    this.#start = start;
    host.addController(this);
  }

  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.#enabled) return;
    this.#enabled = enabled;
    this.restart();
  }

  hostConnected(): void {
    this.#window = this.#host.ownerDocument.defaultView;
    this.restart();
  }

  hostDisconnected(): void {
    this.#window = null;
    this.restart();
  }

  restart(): void {
    for (const stop of this.#stops.splice(0)) stop();
    if (this.#window && this.#enabled) this.#stops = this.#start(this.#window);
  }
}
