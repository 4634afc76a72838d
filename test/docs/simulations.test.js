// Runs the examples of docs/simulations.md as they stand. Only the addresses of their files are changed.
import { expect } from '@open-wc/testing';
import { moduleUrl } from '../support/held.js';
import { codeBlocks } from '../support/markdown.js';
import { captureWarnings, manualClock, mountMarkup, until } from '../support/page.js';

const manual = await (await fetch('/docs/simulations.md')).text();
const [flockMarkup] = codeBlocks(manual, 'html');
const [flock] = codeBlocks(manual, 'js');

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

  it('is reported if it reads the wall clock', async () => {
    const warnings = captureWarnings();
    const broken = flock.replace('(random() - 0.5)', 'Math.sin(Date.now())');
    const { game } = await openExample(flockMarkup, broken);
    for (const time of [0.2, 0, 0.2]) await seek(game, time);
    expect(warnings).to.have.length(1);
    expect(String(warnings[0])).to.include('state.birds[0].x');
  });
});
