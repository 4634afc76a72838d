import { listen, type HostWindow } from './watch.js';

/** Calls back once the page's listeners have had an event, even if one stops it on its way. */
export function afterDispatch(event: Event, window: HostWindow, callback: () => void): void {
  const finish = (): void => {
    stopListening();
    window.clearTimeout(timer);
    callback();
  };
  // Added last, so that it is called last.
  const stopListening = listen(window, event.type, (heard) => heard === event && finish());
  const timer = window.setTimeout(finish);
}
