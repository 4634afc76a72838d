import { delay, sharedSignal, type Stop } from './listen.js';

const POLL_MILLISECONDS = 250;

/** Calls back a few times a second, for changes that fire no event. One timer serves a whole window. */
export const onPoll = sharedSignal((window, notify) => {
  let stop: Stop;
  function wait(): void {
    stop = delay(window, POLL_MILLISECONDS, () => {
      // First, because a listener may stop the poll, or throw.
      wait();
      notify();
    });
  }
  wait();
  return [() => stop()];
});
