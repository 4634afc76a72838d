import { listen, WindowController, type HostWindow, type Stop } from './window-controller.js';

/** Holds the scene still for a visitor who prefers reduced motion, until it is started on purpose. */
export class MotionController extends WindowController {
  #prefersReduced = false;
  #released = false;

  get holds(): boolean {
    return this.#prefersReduced && !this.#released;
  }

  release(): void {
    this.#released = true;
  }

  protected start(window: HostWindow): Stop | null {
    if (!window.matchMedia) return null;
    const query = window.matchMedia('(prefers-reduced-motion: reduce)');
    this.#prefersReduced = query.matches;
    const stopListening = listen(query, 'change', () => {
      this.#prefersReduced = query.matches;
      // A new preference is a newer wish than an earlier press of the button.
      this.#released = false;
      this.onChange();
    });
    return () => {
      stopListening();
      this.#prefersReduced = false;
    };
  }
}
