import { expect } from '@open-wc/testing';
import { expectSame, record, startScene, until } from '../support/page.js';
import { settle } from '../support/picture.js';
import { PLACES, startProbe } from '../worker/support.js';

function timesTold(game) {
  const times = [];
  game.addEventListener('timeupdate', () => times.push(game.time));
  return times;
}

describe('timeupdate', () => {
  it('fires ten times a second, and for the last frame before a rest', () => {
    const { clock, game } = startScene('frame-skip');
    const times = timesTold(game);
    clock.refresh(62);
    game.pause();
    expect(times).to.have.length(10);
    clock.runTimers(0.1);
    clock.run(1);
    expect([times.length, clock.pendingTimers]).to.deep.equal([11, 0]);
    expectSame(times.at(-1), 63 / 60);
  });

  it('waits for the frame that shows a seek, and keeps its rate at rest', async () => {
    const { clock, game } = startScene('lazy paused');
    await settle(clock);
    const times = timesTold(game);
    for (const time of [1, 2, 3]) {
      game.time = time;
      expect(times).to.not.include(time);
      clock.refresh();
    }
    clock.runTimers(0.1);
    expect(times).to.deep.equal([1, 3]);
  });

  for (const [place, where] of PLACES) {
    it(`follows seeked, which comes once for the last of several seeks, ${place}`, async () => {
      const { game, refresh } = await startProbe(`paused ${where}`);
      const [times, seeks] = [timesTold(game), record(game, 'seeked')];
      game.time = 1;
      game.time = 2;
      await refresh(0);
      expect(seeks).to.have.length(0);
      await refresh(3);
      await until(() => times.length > 0);
      expect([times, seeks.length]).to.deep.equal([[2], 1]);
    });
  }
});
