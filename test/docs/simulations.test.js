// Runs the examples of docs/simulations.md as they stand. Only the addresses of their files are changed.
import { expect } from '@open-wc/testing';
import { moduleUrl } from '../support/held.js';
import { holdKey } from '../support/input.js';
import { codeBlocks } from '../support/markdown.js';
import { captureWarnings, manualClock, mount, mountMarkup, until } from '../support/page.js';

const manual = await (await fetch('/docs/simulations.md')).text();
const [flockMarkup, , shipMarkup] = codeBlocks(manual, 'html');
const [flock, ship, stopAtGlitch, walkAround] = codeBlocks(manual, 'js');

/** `shown()` is the state of the latest draw. */
function watch(game) {
  let shown;
  game.addEventListener('draw', ({ state }) => (shown = structuredClone(state)));
  return () => shown;
}

async function openExample(markup, source) {
  const src = await moduleUrl(source);
  const clock = manualClock();
  const game = mountMarkup(markup.replace(/\w+\.js/, src)).firstChild;
  await until(() => game.running);
  return { clock, game, shown: watch(game) };
}

const seeked = (game) =>
  new Promise((resolve) => game.addEventListener('seeked', resolve, { once: true }));

function seek(game, time) {
  game.time = time;
  return seeked(game);
}

describe("the simulations page's flock", () => {
  it('has twenty lines', () => {
    expect(flock.split('\n').filter((line) => line && !line.startsWith('//'))).to.have.length(20);
  });

  it('flocks, and is the same after playing, seeking and looping', async () => {
    const warnings = captureWarnings();
    const { clock, game, shown } = await openExample(flockMarkup, flock);
    const sum = (wave) => shown().birds.reduce((total, { angle }) => total + wave(angle), 0);
    const agreement = () => Math.hypot(sum(Math.cos), sum(Math.sin)) / 120;
    clock.run(0.5, 144);
    const [{ time, frame }, played] = [game, shown()];
    expect(agreement()).to.be.below(0.3);
    await seek(game, 11.9);
    expect(agreement()).to.be.above(0.5);
    await seek(game, time);
    expect(shown()).to.deep.equal(played);
    await seek(game, 11.9);
    for (let step = 0; step < 6 + frame; step += 1) game.step();
    expect([game.frame, shown()]).to.deep.equal([frame, played]);

    game.seed = 7;
    await seeked(game);
    expect(game.frame).to.equal(frame);
    expect(shown()).not.to.deep.equal(played);
    expect(warnings).to.deep.equal([]);
  });

  it('is reported if it uses Math.random()', async () => {
    const warnings = captureWarnings();
    const broken = flock.replace('(random() - 0.5)', '(Math.random() - 0.5)');
    const { game } = await openExample(flockMarkup, broken);
    for (const time of [0.2, 0, 0.2]) await seek(game, time);
    expect(warnings).to.have.length(1);
    expect(String(warnings[0])).to.include('state.birds[0].x');
  });
});

describe("the simulations page's mistakes", () => {
  /** What the scene's `draw` returns after going back to frame 100, which has a checkpoint before it. */
  async function afterGoingBack({ draw, ...scene }) {
    manualClock();
    const game = mount('simulation paused');
    let result;
    game.scene = { ...scene, draw: (event) => (result = draw(event)) };
    for (const frame of [200, 100]) await seek(game, frame / 60);
    return result;
  }

  it('lose a variable that points into the state, but not a field that does', async () => {
    let leader;
    const result = await afterGoingBack({
      setup: () => ({ birds: [(leader = { x: 0 })], leader }),
      update: ({ state }) => (state.birds[0].x += 1),
      draw: ({ state }) => [leader.x, state.leader.x],
    });
    expect(result).to.deep.equal([200, 100]);
  });

  it('lose the identity of a constant, unless it is frozen', async () => {
    const [WOLF, SHEEP] = [{}, Object.freeze({})];
    const result = await afterGoingBack({
      setup: () => ({ kinds: [WOLF, SHEEP], count: 0 }),
      update: ({ state }) => (state.count += 1),
      draw: ({ state }) => [state.kinds[0] === WOLF, state.kinds[1] === SHEEP],
    });
    expect(result).to.deep.equal([false, true]);
  });

  for (const [returned, expected] of [
    ['part of the state', 210],
    ['nothing', 100],
  ]) {
    it(`count ${expected} of 100 steps in a variable, if setup returns ${returned}`, async () => {
      let score;
      const result = await afterGoingBack({
        setup() {
          score = 0;
          return returned === 'nothing' ? undefined : [];
        },
        update({ state }) {
          state?.push(score);
          score += 1;
        },
        draw: () => score,
      });
      expect(result).to.equal(expected);
    });
  }
});

describe("the simulations page's ship", () => {
  async function fly({ clock, game }, keys) {
    game.focus();
    for (const [key, seconds] of Object.entries(keys)) {
      const release = await holdKey(key);
      clock.run(seconds, 144);
      await release();
      clock.run(0.2, 50);
    }
  }

  function statesByFrame(game) {
    const states = [];
    game.addEventListener('update', ({ frame, state }) => (states[frame] = { ...state }));
    return states;
  }

  it('passes through the same states at another refresh rate, until a key takes over', async () => {
    const example = await openExample(shipMarkup, ship);
    const { clock, game, shown } = example;
    const states = statesByFrame(game);
    await fly(example, { ArrowRight: 0.7, ArrowLeft: 0.4 });
    const played = states.splice(0);
    expect(played.at(-1).x).to.be.above(250);

    await seek(game, 0);
    clock.run(2, 24);
    expect(states.slice(0, played.length)).to.deep.equal(played);

    await seek(game, 0);
    await fly(example, { ArrowLeft: 0.5 });
    expect(shown().x).to.be.below(150);

    game.restart();
    clock.run(1);
    expect(shown()).to.deep.equal({ x: 150, speed: 0 });
  });

  it('stops where it leaves the screen, and can be walked up to that step again', async () => {
    const example = await openExample(shipMarkup, ship);
    const { game, shown } = example;
    const states = statesByFrame(game);
    new Function('game', stopAtGlitch)(game);
    await fly(example, { ArrowRight: 2 });
    const [{ frame }, played] = [game, [...states]];
    expect([game.paused, played[frame - 1].x > 300, played[frame].x > 300]).to.deep.equal([
      true,
      false,
      true,
    ]);

    new Function('game', walkAround)(game);
    await seeked(game);
    expect([game.frame, shown()]).to.deep.equal([frame - 30, played[frame - 30]]);
    for (let step = 0; step < 30; step += 1) game.step();
    expect(shown()).to.deep.equal(played[frame]);
  });
});
