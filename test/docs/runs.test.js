// Runs the examples of docs/runs.md as they stand. Only the addresses of their files are changed.
import { expect, oneEvent } from '@open-wc/testing';
import { simulate } from '../../src/simulate.ts';
import { moduleUrl } from '../support/held.js';
import { holdKey } from '../support/input.js';
import { codeBlocks } from '../support/markdown.js';
import { captureWarnings, manualClock, mountMarkup, until } from '../support/page.js';

const manual = await (await fetch('/docs/runs.md')).text();
const [markup] = codeBlocks(manual, 'html');
const example = (words) => codeBlocks(manual, 'js').find((block) => block.includes(words));
const src = await moduleUrl(example('// ship.js'));

/** Runs an example with stand-ins for the page's globals, and returns the expression at its end. */
function runExample(words, scope, result = '') {
  const code = example(words).replace(/^import .*/gm, '');
  return new Function(...Object.keys(scope), `${code}; return ${result}`)(...Object.values(scope));
}

describe('the page about runs', () => {
  let clock;
  let warnings;
  beforeEach(() => ([clock, warnings] = [manualClock(), captureWarnings()]));
  afterEach(() => expect(warnings).to.deep.equal([]));

  /** `states` are those of the latest update of each frame. */
  async function openShip(begin = () => {}) {
    const game = mountMarkup(markup.replace('ship.js', src)).firstChild;
    const states = [];
    game.addEventListener('update', ({ frame, state }) => (states[frame] = { ...state }));
    const result = begin(game);
    await until(() => game.running && !game.seeking);
    return { game, states, result };
  }

  async function fly(game, key, seconds) {
    game.focus();
    const release = await holdKey(key);
    clock.run(seconds, 144);
    await release();
    clock.run(0.2, 50);
  }

  it('replays a link at another refresh rate, whatever is pressed, until it is taken over', async () => {
    const location = { href: 'https://example.com/ship', hash: '' };
    const first = await openShip((game) => runExample('const link', { game, location }, 'link'));
    await fly(first.game, 'ArrowRight', 0.7);
    const { hash } = new URL(first.result());
    first.game.remove();
    const { game, states } = await openShip((game) =>
      runExample('const link', { game, location: { hash } }),
    );
    await fly(game, 'ArrowLeft', 0.3);
    clock.run(2, 24);
    expect([states, game.ended, states.at(-1).x > 200]).to.deep.equal([first.states, true, true]);
    game.takeOver();
    await fly(game, 'ArrowLeft', 2);
    expect(states.at(-1).speed).to.be.below(0);
  });

  it('goes on after a reload', async () => {
    const [localStorage, leaving] = [{}, []];
    const addEventListener = (_, listener) => leaving.push(listener);
    const open = () =>
      openShip((game) =>
        runExample('localStorage.saved', { game, localStorage, addEventListener }),
      );
    const first = await open();
    await fly(first.game, 'ArrowRight', 0.5);
    leaving[0]();
    const { game, states } = await open();
    expect([game.time, states]).to.deep.equal([first.game.time, first.states]);
    clock.refresh(3);
    expect(states.at(-1).x).to.be.above(states[game.frame - 3].x);
  });

  it('rewinds while its key is held, and saves the high score in no replay or export', async () => {
    const localStorage = {};
    const { game, states } = await openShip((game) =>
      runExample('localStorage.furthest', { game, localStorage }),
    );
    await fly(game, 'ArrowRight', 0.5);
    const { frame } = game;
    expect(localStorage.furthest).to.equal(states[frame].x);
    const release = await holdKey('r');
    while (game.frame > frame - 10) {
      clock.refresh();
      await until(() => !game.seeking);
    }
    await release();
    delete localStorage.furthest;
    game.replay();
    await oneEvent(game, 'seeked');
    clock.run(1);
    for await (const canvas of game.frames({ from: 0 })) expect(canvas.width).to.equal(320);
    expect([game.duration, localStorage]).to.deep.equal([(frame - 10) / 60, {}]);
  });

  it('draws a ghost where the best run was', async () => {
    const first = await openShip();
    await fly(first.game, 'ArrowRight', 0.5);
    const scope = {
      simulate,
      ship: await import(src),
      localStorage: { best: first.game.saveRun() },
    };
    first.game.remove();
    const {
      game,
      result: ghost,
      states,
    } = await openShip((game) => runExample('const ghost', { ...scope, game }, 'ghost'));
    clock.refresh(35);
    expect([ghost.state, states.at(-1).x]).to.deep.equal([first.states[game.frame], 150]);
  });
});
