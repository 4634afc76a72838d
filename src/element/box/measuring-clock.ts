import type { Cancel, Tick } from '../../core/loop.js';
import { FrameClock, type TimeScope } from '../../engine/frame-clock.js';
import { Box } from './box.js';

/** For each window, the boxes whose first frame is due on its next refresh. */
const waitingByScope = new WeakMap<TimeScope, Set<Box>>();

/**
 * Measures together all the boxes that have their first frame on one refresh. A frame writes to the
 * page, so each box that was measured after another's frame would cost a layout.
 */
export class MeasuringClock extends FrameClock {
  readonly #box: () => Box;

  constructor(box: () => Box) {
    super();
    this.#box = box;
  }

  override onRefresh(tick: Tick): Cancel {
    const box = this.#box();
    if (!box.awaitsFirstFrame) return super.onRefresh(tick);
    const waiting = waitingByScope.get(this.scope) ?? new Set();
    waitingByScope.set(this.scope, waiting.add(box));
    const cancel = super.onRefresh((time) => {
      if (waiting.has(box)) {
        Box.measureAll([...waiting]);
        waiting.clear();
      }
      box.runFirstFrame(() => tick(time));
    });
    return () => {
      waiting.delete(box);
      cancel();
    };
  }
}
