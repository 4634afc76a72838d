import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import {
  captureErrors,
  captureWarnings,
  manualClock,
  mountMarkup,
  record,
  setTabHidden,
} from '../support/page.js';

const VALUES = {
  fps: [null, '1', '24', '60', '1000', '-5', 'abc'],
  paused: [null, '', 'false'],
  'frame-skip': [null, ''],
  interpolate: [null, ''],
  'max-lag': [null, '0', '0.2', 'Infinity'],
  'when-hidden': [null, 'catch-up', 'run'],
  'playback-rate': [null, '0', '0.3', '4'],
  width: [null, '10', '100%'],
  'no-clear': [null, ''],
};

const ACTIONS = {
  connect: ({ game, home }) => home.append(game),
  remove: ({ game }) => game.remove(),
  pause: ({ game }) => game.pause(),
  play: ({ game }) => game.play(),
  step: ({ game }) => game.step(),
  requestDraw: ({ game }) => game.requestDraw(),
  hide: () => setTabHidden(true),
  show: () => setTabHidden(false),
  stall: ({ clock }, milliseconds) => clock.spend(milliseconds),
  set: ({ game }, name, text) =>
    text === null ? game.removeAttribute(name) : game.setAttribute(name, text),
  refresh: ({ clock }, count, hz) => clock.refresh(count, hz),
  timers: ({ clock }) => clock.runTimers(0.1),
  inside: (world, type, action) =>
    world.game.addEventListener(type, () => act(world, action), { once: true }),
};

function act(world, [name, ...values]) {
  ACTIONS[name](world, ...values);
}

const named = (name, ...values) => fc.tuple(fc.constant(name), ...values);
const simpleAction = fc.oneof(
  fc.tuple(
    fc.constantFrom('connect', 'remove', 'pause', 'play', 'step', 'requestDraw', 'hide', 'show'),
  ),
  fc.constantFrom(
    ...Object.entries(VALUES).flatMap(([name, texts]) => texts.map((text) => ['set', name, text])),
  ),
);
const anyAction = fc.oneof(
  { weight: 4, arbitrary: simpleAction },
  {
    weight: 4,
    arbitrary: named('refresh', fc.integer({ min: 1, max: 5 }), fc.constantFrom(30, 60, 144)),
  },
  named('stall', fc.integer({ min: 0, max: 1500 })),
  named('timers'),
  named(
    'inside',
    fc.constantFrom('update', 'draw', 'lag', 'pause', 'play', 'resize'),
    simpleAction,
  ),
);

describe('any sequence of connect, remove, pause, hide, stall and attribute changes', () => {
  it('keeps one loop at most, sound dt values, and time equal to their sum', () => {
    captureWarnings();
    const errors = captureErrors();
    const clock = manualClock();
    const home = mountMarkup('');
    const pending = () => clock.pendingFrames + clock.pendingTimers;

    const property = fc.property(
      fc.array(anyAction, { minLength: 20, maxLength: 60 }),
      (actions) => {
        setTabHidden(false);
        home.innerHTML = '<game-canvas></game-canvas>';
        const game = home.firstChild;
        const [updates, draws] = [record(game, 'update'), record(game, 'draw')];
        for (const action of actions) {
          act({ game, home, clock }, action);
          expect(pending()).to.be.at.most(game.isConnected ? 1 : 0);
          if (game.running) expect(pending()).to.equal(1);
        }
        game.remove();
        expect(pending()).to.equal(0);
        const isSound = ({ dt, alpha }) =>
          Number.isFinite(dt) && dt >= 0 && alpha >= 0 && alpha <= 1;
        expect([...updates, ...draws].every(isSound)).to.equal(true);
        expect(game.time).to.equal(updates.reduce((sum, { dt }) => sum + dt, 0));
        expect(game.frame).to.equal(updates.length);
        expect(errors).to.deep.equal([]);
      },
    );
    fc.assert(property, { seed: 2026, numRuns: 200 });
  });
});
