// Each case has a window of its own, because a tag can be registered only once.
import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { clickAt, middleOf } from '../support/driver.js';
import {
  BLACK,
  CLEAR,
  manualClock,
  openFrame,
  pixelAt,
  record,
  rendered,
} from '../support/page.js';

const CORE = '<script src="/dist/game-canvas.core.min.js"></script>';
const FULL = '<script src="/dist/game-canvas.min.js"></script>';

/** What the core has. All else in the manifest belongs to a feature. */
const KEPT = {
  attributes: `fps paused frame-skip interpolate max-lag when-hidden playback-rate duration loop
    width height fit pixelated max-dpr no-clear will-read-frequently color-space`.split(/\s+/),
  members: `time frame running ended measuredFps sceneWidth sceneHeight canvas ctx onupdate ondraw
    play pause step requestDraw toScene connectedMoveCallback`.split(/\s+/),
  slots: ['', 'overlay'],
};

const manifest = await (await fetch('/custom-elements.json')).json();
const element = manifest.modules
  .flatMap(({ declarations }) => declarations)
  .find(({ tagName }) => tagName === 'game-canvas');
const isKept = (kind, { name, attribute }) =>
  KEPT[kind].includes(name) || KEPT.attributes.includes(attribute);
const kept = (kind) => element[kind].filter((entry) => isKept(kind, entry));
const leftOut = (kind) => element[kind].filter((entry) => !isKept(kind, entry));

async function openPage(markup) {
  const page = { warnings: [], errors: [] };
  window.prepareFrame = (view) => {
    page.clock = manualClock(view);
    view.console.warn = (message) => page.warnings.push(message);
    view.addEventListener('error', ({ message }) => page.errors.push(message));
  };
  const { contentDocument } = await openFrame({
    srcdoc: `<!doctype html><script>parent.prepareFrame(window)</script>${markup}`,
  });
  return { ...page, game: contentDocument.querySelector('game-canvas') };
}

const openCore = (attributes = '', children = '') =>
  openPage(`${CORE}<game-canvas ${attributes}>${children}</game-canvas>`);

/** The loop goes on, and the only complaint is a warning with the name and the full script. */
async function expectOneWarning({ clock, game, warnings, errors }, name) {
  await game.updateComplete;
  clock.refresh(3);
  expect([errors, game.frame]).to.deep.equal([[], 3]);
  expect(warnings).to.have.length(1);
  expect(warnings[0]).to.match(name).and.include('game-canvas.min.js');
}

const word = (...names) => new RegExp(`(?<![\\w-])(${names.filter(Boolean).join('|')})(?![\\w-])`);

describe('the core, given what it leaves out', () => {
  it('is asked about attributes, members and slots alike', () => {
    const names = Object.keys(KEPT).flatMap((kind) => leftOut(kind).map(({ name }) => name));
    expect(names).to.include.members(['touch-scroll', 'touchScroll', 'toBlob', 'poster']);
  });

  for (const { name } of leftOut('attributes')) {
    it(`warns once of the attribute ${name}`, async () => {
      const page = await openCore(`${name}="1"`);
      page.game.setAttribute(name, '2');
      await expectOneWarning(page, word(name));
    });
  }

  for (const { name } of leftOut('slots')) {
    const child = `<p slot="${name}"></p>`;

    it(`warns once of the slot ${name}`, async () => {
      await expectOneWarning(await openCore('', child + child), word(name));
    });

    it(`warns once of the slot ${name}, when it is filled later`, async () => {
      const page = await openCore();
      page.game.innerHTML = child;
      await rendered();
      await expectOneWarning(page, word(name));
    });
  }

  for (const { name, kind, readonly, attribute } of leftOut('members')) {
    function use(game) {
      if (kind === 'method') return game[name]();
      return readonly ? game[name] : (game[name] = '1');
    }

    it(`warns once of the member ${name}`, async () => {
      const page = await openCore();
      use(page.game);
      use(page.game);
      await expectOneWarning(page, word(name, attribute));
    });
  }

  it('warns of options for play()', async () => {
    const page = await openCore();
    page.game.play(new Event('click'));
    page.game.play({ to: 2 });
    await expectOneWarning(page, /play\(\{ from, to \}\)/);
  });

  it("warns of the element's commands, and of no others", async () => {
    const page = await openCore();
    for (const command of ['--mine', '--seek', '--seek'])
      page.game.dispatchEvent(Object.assign(new Event('command'), { command }));
    await expectOneWarning(page, /--seek/);
  });

  it('warns of a property that was set before the script loaded', async () => {
    const early = '<script>document.querySelector("game-canvas").scene = { draw() {} }</script>';
    const page = await openPage(`<game-canvas></game-canvas>${early}${CORE}`);
    await expectOneWarning(page, word('scene'));
  });
});

describe('the core', () => {
  it('has the other members, with the values of the full script, and is silent', async () => {
    const markup = `<game-canvas width="80" height="40" fps="30" frame-skip duration="2" loop>
      Fallback<p slot="overlay">Score</p></game-canvas>`;
    const plain = (value) => (Object(value) === value ? typeof value : value);
    const valuesWith = async (script) => {
      const { clock, game, warnings, errors } = await openPage(script + markup);
      clock.run(0.5);
      const values = kept('members').map(({ name }) => [name, plain(game[name])]);
      return { values, problems: [...warnings, ...errors] };
    };
    const { values } = await valuesWith(FULL);
    expect(await valuesWith(CORE)).to.deep.equal({ values, problems: [] });
  });

  it('runs, pauses, steps and ends', async () => {
    const { clock, game } = await openCore('fps="4" frame-skip duration="2"');
    const ends = record(game, 'ended');
    clock.run(1.1);
    game.pause();
    clock.run(1);
    expect([game.frame, game.time, game.running]).to.deep.equal([5, 1.25, false]);
    game.step();
    expect(game.time).to.equal(1.5);
    game.play();
    clock.run(1);
    expect([game.frame, game.time, ends.length]).to.deep.equal([8, 2, 1]);
  });

  it('follows its box, and keeps a no-clear picture through a resize', async () => {
    const { clock, game, errors } = await openCore('width="80" height="40" no-clear');
    game.addEventListener('draw', ({ ctx }) => ctx.fillRect(0, 0, 40, 40), { once: true });
    clock.refresh();
    game.style.width = '160px';
    await rendered();
    clock.refresh();
    const { canvas, offsetHeight } = game;
    expect([offsetHeight, canvas.width, canvas.height, errors]).to.deep.equal([80, 160, 80, []]);
    expect([pixelAt(canvas, 79, 79), pixelAt(canvas, 80, 79)]).to.deep.equal([BLACK, CLEAR]);
    const { left, top } = game.getBoundingClientRect();
    expect(game.toScene({ clientX: left + 80, clientY: top + 40 })).to.deep.equal({ x: 40, y: 20 });
  });

  it('reports no input', async () => {
    const { clock, game } = await openCore('tabindex="0" keys="ArrowUp" pointer');
    const heard = record(game, 'pointerdown', 'keydown');
    clock.refresh();
    await rendered();
    await clickAt(middleOf(game));
    game.focus();
    await sendKeys({ press: 'ArrowUp' });
    const seen = [];
    game.onupdate = ({ input }) => {
      const keys = ['down', 'pressed', 'released', 'repeated'].map((ask) => input[ask]('ArrowUp'));
      const { pointer, pointers, wheel, leftStick, rightStick } = input;
      seen.push({ keys, pointer, pointers, vectors: [wheel, leftStick, rightStick] });
    };
    clock.refresh();
    expect(heard).to.have.length(2);
    expect(seen).to.deep.equal([
      {
        keys: [false, false, false, false],
        pointer: { x: 0, y: 0, down: false, pressed: false, released: false, over: false },
        pointers: [],
        vectors: Array(3).fill({ x: 0, y: 0 }),
      },
    ]);
  });
});

describe('two scripts in a page', () => {
  async function load(...scripts) {
    const { clock, game, warnings, errors } = await openPage(
      `${scripts.join('')}<game-canvas></game-canvas>`,
    );
    game.ondraw = ({ ctx }) => ctx.fillRect(0, 0, 9, 9);
    clock.refresh();
    expect([errors, pixelAt(game.canvas, 5, 5)]).to.deep.equal([[], BLACK]);
    const warningsOnLoad = [...warnings];
    game.setAttribute('controls', '');
    return { warningsOnLoad, isFull: game.shadowRoot.querySelector('[part=button]') !== null };
  }

  it('leave the core, with one warning, if the full script comes second', async () => {
    const { warningsOnLoad, isFull } = await load(CORE, FULL);
    expect([warningsOnLoad.length, isFull]).to.deep.equal([1, false]);
    expect(warningsOnLoad[0]).to.match(/core.*stays/is);
  });

  it('leave the full element, silently, if the core comes second', async () => {
    expect(await load(FULL, CORE)).to.deep.equal({ warningsOnLoad: [], isFull: true });
  });

  it('are silent if both are the core', async () => {
    expect(await load(CORE, CORE)).to.deep.equal({ warningsOnLoad: [], isFull: false });
  });
});
