import { listen, WindowController, type HostWindow, type Stop } from './window-controller.js';

/** Calls back just before the page is printed. */
export class PrintController extends WindowController {
  protected start(window: HostWindow): Stop {
    return listen(window, 'beforeprint', this.onChange);
  }
}
