import { expect } from '@open-wc/testing';
import { expectSame, mount, record, startScene, sumOfDt, typesOf } from '../support/page.js';

describe('a duration', () => {
  for (const mode of ['', 'frame-skip', 'frame-skip interpolate']) {
    it(`ends on the update that reaches it, rounding allowed for, with ${mode || 'a measured dt'}`, () => {
      const { clock, game, updates, draws } = startScene(`duration="6" ${mode}`);
      const events = record(game, 'ended', 'play', 'pause');
      clock.run(8);
      expect([game.frame, game.time, updates.at(-1).time, draws.at(-1).alpha]).to.deep.equal([
        360, 6, 6, 1,
      ]);
      expect([typesOf(events), game.ended, game.paused, game.running]).to.deep.equal([
        ['ended'],
        true,
        false,
        false,
      ]);
    });
  }

  it('gives the last update its whole dt, drops the rest of a catch-up, and fires ended after the draw', () => {
    const { clock, game } = startScene('duration="0.25" fps="10" frame-skip');
    const events = record(game, 'update', 'draw', 'ended');
    clock.refreshAt(clock.now + 900);
    expect(typesOf(events)).to.deep.equal(['update', 'update', 'draw', 'ended']);
    expect([events[1].dt, events[1].time]).to.deep.equal([0.1, 0.25]);
    game.step();
    expect([game.frame, typesOf(events).slice(4)]).to.deep.equal([3, ['draw']]);
  });

  for (const [way, restart, time] of [
    ['play()', (game) => game.play(), 0],
    ['the button', (game) => game.shadowRoot.querySelector('[aria-label=Play]').click(), 0],
    ['an earlier time', (game) => (game.time = 0.5), 0.5],
    ['a longer duration', (game) => (game.duration = 2), 1],
  ]) {
    const controls = way === 'the button' ? 'controls' : '';
    it(`goes on from ${time} after ${way}, with its frame count, and ends again`, () => {
      const { clock, game } = startScene(`duration="1" ${controls}`);
      const events = record(game, 'ended');
      clock.run(2);
      restart(game);
      expect([game.time, game.frame, game.ended, game.running]).to.deep.equal([
        time,
        60,
        false,
        true,
      ]);
      clock.run(2);
      expect(events).to.have.length(2);
    });
  }

  it('holds a time that is set, runs no update for it, and sets ended without the event', () => {
    const { clock, game, updates } = startScene('duration="4"');
    const events = record(game, 'ended');
    const times = [-1, 2, 99].map((time) => Object.assign(game, { time }).time);
    clock.refresh();
    expect([times, game.ended, events.length, updates.length]).to.deep.equal([
      [0, 2, 4],
      true,
      0,
      0,
    ]);
    game.duration = 3;
    expect(game.time).to.equal(3);
  });
});

describe('loop', () => {
  it('wraps time round, loses none, and never ends', () => {
    const { clock, game, updates } = startScene('duration="0.73" loop');
    const events = record(game, 'ended');
    clock.run(10);
    expectSame(game.time, (1 / 60 + sumOfDt(updates)) % 0.73);
    expect(updates.every(({ time }) => time >= 0 && time < 0.73)).to.equal(true);
    game.time = 5;
    expect([updates.length, events.length, game.ended]).to.deep.equal([600, 0, false]);
  });

  it('comes back to exactly 0 after whole turns, also of less than a step', () => {
    for (const [duration, steps] of [
      [6, 360],
      [1 / 180, 1],
    ]) {
      const game = mount(`duration="${duration}" loop`);
      for (let done = 0; done < steps; done += 1) game.step();
      expect(game.time).to.equal(0);
    }
  });

  it('does nothing without a duration', () => {
    const { clock, game } = startScene('loop');
    game.time = -2;
    clock.run(5);
    expectSame(game.time, 3);
  });
});
