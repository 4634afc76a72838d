import { listen, WindowController, type HostWindow, type Stop } from './window-controller.js';

/** Follows whether the host's tab is hidden. */
export class TabController extends WindowController {
  get hidden(): boolean {
    return this.host.ownerDocument.visibilityState === 'hidden';
  }

  protected start({ document }: HostWindow): Stop {
    return listen(document, 'visibilitychange', this.onChange);
  }
}
