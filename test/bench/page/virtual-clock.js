// Imported before a subject, because some loops keep the requestAnimationFrame that they first see.
import { ManualClock } from '../../support/manual-clock.js';

export const clock = new ManualClock(window);
clock.releaseTimers();

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** One refresh. p5 asks for its next frame only after some promises have settled. */
export async function refreshAt(timestamp) {
  clock.refreshAt(timestamp);
  for (let turn = 0; clock.pendingFrames === 0 && turn < 500; turn += 1) await null;
}

/** Starts a subject, and waits until it has booted. Returns its running totals, and `stop`. */
export async function boot(subject, options) {
  const totals = { updates: 0, draws: 0, time: 0, updateCost: 0 };
  const stop = subject.start({
    size: [8, 8],
    ...options,
    update(dt) {
      totals.updates += 1;
      totals.time += dt;
      clock.spend(totals.updateCost);
    },
    draw: () => (totals.draws += 1),
  });
  for (let turn = 0; totals.updates === 0 || totals.draws === 0; turn += 1) {
    if (turn === 2000) throw new Error('The subject did not start.');
    await nextTask();
    await refreshAt(clock.now + 1000 / 60);
  }
  return {
    totals,
    async stop() {
      await stop();
      // Phaser stops on its next update, which a cap may put off.
      clock.refresh(10);
    },
  };
}
