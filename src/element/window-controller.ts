import type { ReactiveController, ReactiveElement } from 'lit';

export type HostWindow = Window & typeof globalThis;
export type Stop = () => void;

export function listen(target: EventTarget, type: string, listener: () => void): Stop {
  target.addEventListener(type, listener);
  return () => target.removeEventListener(type, listener);
}

/**
 * Follows one outside signal while it is enabled and its host is connected. It starts afresh on
 * every connection, because the host may have moved to another window.
 */
export abstract class WindowController implements ReactiveController {
  protected readonly host: ReactiveElement;
  protected readonly onChange: () => void;
  #window: HostWindow | null = null;
  #enabled = true;
  #stop: Stop | null = null;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.host = host;
    this.onChange = onChange;
    host.addController(this);
  }

  set enabled(enabled: boolean) {
    if (enabled === this.#enabled) return;
    this.#enabled = enabled;
    this.restart();
  }

  hostConnected(): void {
    this.#window = this.host.ownerDocument.defaultView;
    this.restart();
  }

  hostDisconnected(): void {
    this.#window = null;
    this.restart();
  }

  protected restart(): void {
    this.#stop?.();
    this.#stop = this.#window && this.#enabled ? this.start(this.#window) : null;
  }

  /** Returns what undoes it, or null if there was nothing to start. */
  protected abstract start(window: HostWindow): Stop | null;
}
