import { listen, WindowController, type HostWindow, type Stop } from './window-controller.js';

/** Calls back when zoom or another monitor changes the pixel ratio. */
export class PixelRatioController extends WindowController {
  protected start(window: HostWindow): Stop | null {
    if (!window.matchMedia) return null;
    // A query can only tell that the ratio has left one value, so each change needs a new one.
    const query = window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
    return listen(query, 'change', () => {
      this.restart();
      this.onChange();
    });
  }
}
