import { expect } from '@open-wc/testing';
import { expectSame, manualClock, mount, record, rendered, sumOfDt } from '../support/page.js';
import { countOf, startProbe } from './support.js';

describe('a paused lazy figure', () => {
  it('draws on every refresh while another element sets its time, and then rests', async () => {
    const clock = manualClock();
    const [leader, follower] = [mount('height="20"'), mount('height="20" paused lazy')];
    await rendered();
    leader.ondraw = ({ time }) => (follower.time = time);
    clock.refresh(3);
    const draws = record(follower, 'draw');
    clock.refresh(20);
    expect([draws.length, draws.at(-1).time]).to.deep.equal([20, leader.time]);
    leader.remove();
    clock.refresh();
    expect([draws.length, clock.pendingFrames]).to.deep.equal([20, 0]);
  });
});

for (const where of ['', 'worker']) {
  describe(`a scene ${where ? 'in a worker' : 'on the page'}`, () => {
    it('draws on every refresh for a loop of its own', async () => {
      const { ask, refresh } = await startProbe(`paused lazy ${where}`);
      await ask(({ game }) => {
        const tick = () => (requestAnimationFrame(tick), game.requestDraw());
        requestAnimationFrame(tick);
      });
      await refresh(3);
      expect(countOf(await refresh(20), 'draw')).to.equal(20);
    });

    for (const attributes of ['', 'fps="60"']) {
      it(`has no empty update, and loses no time, on a coarse clock ${attributes}`, async () => {
        const { ask } = await startProbe(`${attributes} ${where}`);
        // As in Firefox with privacy.resistFingerprinting: some timestamps repeat, some skip a step.
        const log = await ask(({ clock, log }) => {
          const start = clock.now;
          for (let at = 1; at <= 200; at += 1) {
            clock.refreshAt(start + (at % 10 === 5 ? at - 1 : at) * 16.67);
          }
          return log;
        });
        const updates = log.filter(({ type }) => type === 'update');
        expect(Math.min(...updates.map(({ dt }) => dt))).to.be.above(0.016);
        expectSame(sumOfDt(updates), 200 * 0.01667);
      });
    }
  });
}
