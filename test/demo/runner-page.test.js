import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { openDemo } from '../support/demo.js';
import {
  clickAt,
  itInChromium,
  itOutsideWebKit,
  middleOf,
  placeIn,
  putFinger,
  SPACE,
  swipe,
  tapAt,
} from '../support/driver.js';
import { holdMouse } from '../support/input.js';
import {
  afterTest,
  manualClock,
  openFrame,
  pixelAt,
  rendered,
  replaceProperty,
  until,
} from '../support/page.js';

const STORED_BEST = 'chicken-dash-best';
const STORED_GHOST = 'chicken-dash-ghost';
const PHONES = [
  { width: 320, height: 560 },
  { width: 740, height: 320 },
];

async function openRunner(size) {
  const demo = await openDemo('runner', { manual: true, ...size });
  demo.game.scrollIntoView();
  await until(() => demo.game.running);
  demo.clock.refresh();
  const find = (selector) => demo.page.querySelector(selector);
  return {
    ...demo,
    find,
    textOf: (selector) => find(selector).textContent,
    placeOf: (selector) => placeIn(demo.frame, ...middleOf(find(selector))),
  };
}

async function startRun(size) {
  const runner = await openRunner(size);
  await clickAt(runner.placeOf('game-canvas'));
  runner.clock.refresh();
  return runner;
}

/** Returns what holds one button of a standard pad for some frames. */
function plugInPad({ view, clock }) {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
  replaceProperty(view.navigator, 'getGamepads', () => [pad]);
  return (index, frames = 1) => {
    buttons[index].pressed = true;
    clock.refresh(frames);
    buttons[index].pressed = false;
    clock.refresh();
  };
}

/** Notes where the chicken and its ghost were last drawn. They are the only images. */
function watchChicken({ game: { ctx } }) {
  const chicken = {};
  const { drawImage } = ctx;
  ctx.drawImage = (...parameters) => {
    chicken[ctx.globalAlpha < 1 ? 'ghostAltitude' : 'altitude'] = 96 - parameters[6];
    drawImage.apply(ctx, parameters);
  };
  return chicken;
}

describe('the runner demo', () => {
  beforeEach(() => {
    const forget = () => [STORED_BEST, STORED_GHOST].forEach((key) => localStorage.removeItem(key));
    forget();
    afterTest(forget);
  });

  describe('is played', () => {
    it('by a click, is lost, and is started again by Space', async () => {
      const { clock, textOf } = await startRun();
      clock.run(5);
      expect([textOf('#message'), textOf('#best')]).to.deep.equal([
        'Game over! Jump to try again',
        '26',
      ]);
      await sendKeys({ press: SPACE });
      clock.refresh();
      expect([textOf('#message'), textOf('#score')]).to.deep.equal(['', '0']);
    });

    it('by the key that its prompt names', async () => {
      const { game, view, clock, textOf } = await openRunner();
      expect([textOf('#message'), game.autofocus]).to.deep.equal([
        'Press Space or tap to run',
        true,
      ]);
      // A tab honours `autofocus` only once, whatever its frames load later.
      view.focus();
      game.focus();
      await sendKeys({ press: SPACE });
      clock.run(1);
      expect(textOf('#score')).to.equal('9');
    });

    itOutsideWebKit('touch', 'by touch', async () => {
      const { clock, textOf, placeOf } = await openRunner();
      await tapAt(placeOf('game-canvas'));
      clock.run(1);
      expect(textOf('#score')).to.equal('9');
    });

    it('by a gamepad, which starts, jumps, dives, pauses and resumes', async () => {
      const [A, START, DOWN] = [0, 9, 13];
      const runner = await openRunner();
      const [press, chicken] = [plugInPad(runner), watchChicken(runner)];
      press(A);
      expect(runner.textOf('#message')).to.equal('');
      press(A, 15);
      expect(chicken.altitude).to.be.above(30);
      press(DOWN, 12);
      expect(chicken.altitude).to.equal(0);
      press(START);
      expect(runner.find('#menu').hidden).to.equal(false);
      press(START);
      expect(runner.find('#menu').hidden).to.equal(true);
    });

    it('by Up, after Tab has moved focus to a button', async () => {
      const runner = await startRun();
      const chicken = watchChicken(runner);
      await sendKeys({ press: 'Tab' });
      expect(runner.page.activeElement.id).to.equal('pause');
      await sendKeys({ press: 'ArrowUp' });
      runner.clock.refresh(8);
      expect(chicken.altitude).to.be.above(10);
    });

    async function playOnScreenKeys(hold) {
      const runner = await openRunner(PHONES[0]);
      const chicken = watchChicken(runner);
      const press = async (key, frames) => {
        const release = await hold(runner.placeOf(key));
        runner.clock.refresh(frames);
        await release();
      };
      await press('#jump', 1);
      expect(runner.page.activeElement === runner.game, 'has focus').to.equal(true);
      await press('#jump', 16);
      expect(chicken.altitude).to.be.above(30);
      await press('#dive', 13);
      expect(chicken.altitude).to.equal(0);
    }

    it('by its on-screen keys, with a mouse', () => playOnScreenKeys(holdMouse));

    itOutsideWebKit('touch', 'by its on-screen keys, with a finger', () =>
      playOnScreenKeys(async (place) => (await putFinger(place)).lift),
    );
  });

  describe('has a menu that', () => {
    const stateOf = ({ game, page, find }) => ({
      paused: game.paused,
      shown: !find('#menu').hidden,
      focus: page.activeElement.id || page.activeElement.localName,
    });
    const CLOSED = { paused: false, shown: false, focus: 'game-canvas' };
    const openWith = (focus) => ({ paused: true, shown: true, focus });
    const openers = {
      Escape: [() => sendKeys({ press: 'Escape' }), 'resume'],
      'its button': [({ placeOf }) => clickAt(placeOf('#pause')), 'resume'],
      'focus on a link': [({ find }) => find('header a').focus(), 'a'],
      'a click beside the game': [({ frame }) => clickAt(placeIn(frame, 4, 200)), 'body'],
    };

    for (const [name, [open, focus]] of Object.entries(openers)) {
      it(`is opened by ${name}, and closed by Escape`, async () => {
        const runner = await startRun();
        await open(runner);
        expect(stateOf(runner)).to.deep.equal(openWith(focus));
        await sendKeys({ press: 'Escape' });
        expect(stateOf(runner)).to.deep.equal(CLOSED);
      });
    }

    itOutsideWebKit('touch', 'opens by its button while a finger holds Jump', async () => {
      const runner = await startRun(PHONES[0]);
      const finger = await putFinger(runner.placeOf('#jump'));
      await tapAt(runner.placeOf('#pause'));
      await finger.lift();
      expect(stateOf(runner)).to.include({ paused: true, shown: true });
    });

    it('opens when a run is scrolled out of view', async () => {
      const { game, view, page, find } = await startRun(PHONES[1]);
      view.scrollTo(0, page.documentElement.scrollHeight);
      await until(() => game.paused);
      expect(find('#menu').hidden).to.equal(false);
    });

    it('opens when its window loses focus, and leaves focus where it went', async () => {
      const runner = await startRun();
      const outside = document.createElement('button');
      runner.frame.after(outside);
      outside.focus();
      await until(() => runner.game.paused);
      expect(document.activeElement === outside).to.equal(true);
    });

    it('is closed by Escape after a click on its background', async () => {
      const runner = await startRun();
      await sendKeys({ press: 'Escape' });
      await clickAt(placeIn(runner.frame, ...placeIn(runner.game, 40, 200)));
      await sendKeys({ press: 'Escape' });
      expect(stateOf(runner)).to.deep.equal(CLOSED);
    });

    it('resumes and restarts by its buttons', async () => {
      const runner = await startRun();
      runner.clock.run(1);
      for (const [button, score] of [
        ['#resume', '9'],
        ['#restart', '0'],
      ]) {
        await sendKeys({ press: 'Escape' });
        await clickAt(runner.placeOf(button));
        runner.clock.refresh();
        expect([stateOf(runner), runner.textOf('#score')]).to.deep.equal([CLOSED, score]);
      }
    });

    it('lets nothing under it take focus', async () => {
      const { game, page } = await startRun();
      const focusable = () =>
        [...game.querySelectorAll('button')]
          .filter((button) => {
            button.focus();
            return page.activeElement === button;
          })
          .map(({ id }) => id);
      await sendKeys({ press: 'Escape' });
      expect(focusable()).to.deep.equal(['resume', 'restart']);
      await sendKeys({ press: 'Escape' });
      expect(focusable()).to.include.members(['pause', 'dive', 'jump']);
    });
  });

  describe('after a run', () => {
    /** Clears the first bale, so that a replay without the jump would end sooner. */
    async function loseRun() {
      const runner = await startRun();
      runner.clock.run(2.45);
      await sendKeys({ down: SPACE });
      runner.clock.run(0.4);
      await sendKeys({ up: SPACE });
      runner.clock.run(4);
      const score = runner.textOf('#score');
      expect(Number(score)).to.be.above(30);
      return { ...runner, score };
    }

    async function arrive({ game, clock }) {
      await until(() => !game.seeking);
      clock.refresh();
    }

    async function watch(runner) {
      await clickAt(runner.placeOf('#watch'));
      await arrive(runner);
    }

    const endOf = ({ game, textOf }) => [textOf('#message'), textOf('#score'), game.controls];
    const over = ({ score }) => ['Game over! Jump to try again', score, false];

    it('shows it again and again, whatever is pressed, and stores no score', async () => {
      const runner = await loseRun();
      localStorage.removeItem(STORED_BEST);
      for (let showing = 0; showing < 2; showing += 1) {
        await watch(runner);
        expect(runner.textOf('#score')).to.equal('0');
        expect(runner.find('#replay-mark').offsetWidth).to.be.above(0);
        await clickAt(runner.placeOf('game-canvas'));
        // A real key would go back to the page, and scroll the buttons away from the next click.
        runner.game.press('jump');
        runner.clock.run(7);
        runner.game.release();
        expect(endOf(runner)).to.deep.equal(['', runner.score, true]);
        await clickAt(runner.placeOf('#leave'));
        await arrive(runner);
        expect(endOf(runner)).to.deep.equal(over(runner));
      }
      expect(localStorage.getItem(STORED_BEST)).to.equal(null);
      await sendKeys({ press: SPACE });
      runner.clock.run(1);
      expect([runner.textOf('#message'), runner.textOf('#score')]).to.deep.equal(['', '9']);
    });

    it('pauses the replay without the menu, and keeps it when played from the end of the bar', async () => {
      const runner = await loseRun();
      const control = (part) => runner.game.shadowRoot.querySelector(`[part=${part}]`);
      await watch(runner);
      runner.clock.run(1);
      control('button').click();
      expect([runner.game.paused, runner.find('#menu').hidden]).to.deep.equal([true, true]);
      control('seek').focus();
      await sendKeys({ press: 'End' });
      await arrive(runner);
      await arrive(runner);
      control('button').click();
      await arrive(runner);
      expect(runner.textOf('#score')).to.equal('0');
      runner.clock.run(7);
      expect(endOf(runner)).to.deep.equal(['', runner.score, true]);
    });

    it('has its ghost jump as it did, on the same course, after a reload too', async () => {
      const first = await loseRun();
      const { seed } = first.game;
      const stored = localStorage.getItem(STORED_GHOST);
      first.frame.remove();
      const runner = await startRun();
      const chicken = watchChicken(runner);
      for (let race = 0; race < 2; race += 1) {
        runner.clock.run(2);
        expect([runner.game.seed, chicken.ghostAltitude]).to.deep.equal([seed, 0]);
        runner.clock.run(0.7);
        expect([chicken.altitude, chicken.ghostAltitude > 30]).to.deep.equal([0, true]);
        runner.clock.run(2);
        await sendKeys({ press: SPACE });
        runner.clock.refresh();
      }
      expect(localStorage.getItem(STORED_GHOST), 'a worse run').to.equal(stored);
    });

    it('offers a new course, without the ghost', async () => {
      const runner = await loseRun();
      const { seed } = runner.game;
      const chicken = watchChicken(runner);
      await clickAt(runner.placeOf('#new-course'));
      runner.clock.run(1);
      expect(runner.game.seed).not.to.equal(seed);
      expect([runner.textOf('#score'), chicken]).to.deep.equal(['9', { altitude: 0 }]);
    });

    it('leaves the replay by Back', async () => {
      const runner = await loseRun();
      await watch(runner);
      await clickAt(runner.placeOf('#leave'));
      await arrive(runner);
      expect(endOf(runner)).to.deep.equal(over(runner));
    });

    itInChromium('encode video quickly', 'saves it as a video', async () => {
      const runner = await loseRun();
      const { game, view, find } = runner;
      let saved;
      replaceProperty(view.HTMLAnchorElement.prototype, 'click', function () {
        saved = this;
      });
      const scores = [];
      game.addEventListener('draw', () => scores.push(runner.textOf('#score')));
      runner.clock.releaseTimers();
      find('#save').click();
      await until(() => saved);
      expect([saved.download, scores.includes('0'), scores.at(-1)]).to.deep.equal([
        'chicken-dash.webm',
        true,
        runner.score,
      ]);
      expect((await (await fetch(saved.href)).blob()).type).to.equal('video/webm');
      await arrive(runner);
      expect(endOf(runner)).to.deep.equal(over(runner));
    });
  });

  for (const size of PHONES) {
    describe(`on a phone of ${size.width}×${size.height}`, () => {
      it('fills the screen, with no bars', async () => {
        const { game, page, view } = await openRunner(size);
        view.scrollTo(0, 0);
        const { clientWidth, scrollWidth } = page.documentElement;
        const { x, y, width, height } = game.getBoundingClientRect();
        expect([x, y, width, height]).to.deep.equal([0, 0, clientWidth, size.height]);
        // The picture is a whole number of its pixels, and the last may be cut off.
        const picture = game.canvas.getBoundingClientRect();
        expect([picture.width >= width, picture.height >= height]).to.deep.equal([true, true]);
        expect(scrollWidth).to.equal(clientWidth);
        const { canvas } = game;
        const corners = [
          pixelAt(canvas, 0, 0),
          pixelAt(canvas, canvas.width - 2, canvas.height - 2),
        ];
        expect(corners.map(([, , , alpha]) => alpha)).to.deep.equal([255, 255]);
      });

      it('has buttons of at least 44 px', async () => {
        const { game } = await openRunner(size);
        game.pause();
        for (const button of game.querySelectorAll('button')) {
          if (button.matches('#leave, [hidden], [hidden] *')) continue;
          const { width, height } = button.getBoundingClientRect();
          expect(Math.min(width, height), button.id).to.be.at.least(44);
        }
      });

      itInChromium(
        'scroll by touch',
        'lets a swipe scroll the page, and start nothing',
        async () => {
          const { view, clock, placeOf, textOf } = await openRunner(size);
          await rendered();
          await swipe(placeOf('game-canvas'), [0, -120]);
          await until(() => view.scrollY > 50);
          clock.refresh(2);
          expect(textOf('#message')).to.equal('Press Space or tap to run');
        },
      );
    });
  }

  it('goes fullscreen and back, and keeps the keyboard', async () => {
    const { game, page, clock, find, textOf, placeOf } = await openRunner();
    afterTest(() => page.fullscreenElement && page.exitFullscreen());
    const isPressed = () => find('#fullscreen').getAttribute('aria-pressed') === 'true';
    await clickAt(placeOf('#fullscreen'));
    await until(isPressed);
    expect(page.fullscreenElement === game).to.equal(true);
    await sendKeys({ press: SPACE });
    clock.run(1);
    expect(textOf('#score')).to.equal('9');
    find('#fullscreen').click();
    await until(() => !isPressed());
    expect(page.fullscreenElement).to.equal(null);
  });

  describe('has a best score that', () => {
    it('is kept across a reload, even in the middle of a run', async () => {
      const { frame, clock } = await startRun();
      clock.run(1);
      frame.remove();
      expect((await openRunner()).textOf('#best')).to.equal('9');
    });

    it('is read without a ghost, or with a damaged one, which the next run replaces', async () => {
      localStorage.setItem(STORED_BEST, '500');
      localStorage.setItem(STORED_GHOST, '{"score":500,"seed":1,"run":"1.AAAA"}');
      const { clock, textOf } = await startRun();
      clock.run(5);
      const { score } = JSON.parse(localStorage.getItem(STORED_GHOST));
      expect([textOf('#best'), score]).to.deep.equal(['500', 26]);
    });

    it('does not replace a better one from another tab', async () => {
      const { clock } = await startRun();
      localStorage.setItem(STORED_BEST, '500');
      clock.run(1);
      expect(localStorage.getItem(STORED_BEST)).to.equal('500');
    });

    for (const garbage of ['', 'NaN', '-5', '1.5', '1e99', '{"best":3}']) {
      it(`starts from 0 if storage holds "${garbage}"`, async () => {
        localStorage.setItem(STORED_BEST, garbage);
        const { clock, textOf } = await startRun();
        expect(textOf('#best')).to.equal('0');
        clock.run(1);
        expect(localStorage.getItem(STORED_BEST)).to.equal('9');
      });
    }

    it('lasts for the visit where storage is refused', async () => {
      let clock;
      const errors = [];
      const refuse = () => {
        throw new DOMException('Storage is blocked.', 'SecurityError');
      };
      replaceProperty(window, 'prepare', (view) => {
        clock = manualClock(view);
        delete view.localStorage;
        Object.defineProperty(view, 'localStorage', { get: refuse });
        view.addEventListener('error', ({ message }) => errors.push(message));
      });
      const markup = await (await fetch('/demo/runner/index.html')).text();
      const frame = await openFrame({
        srcdoc: markup
          .replace('<head>', '<head><script>parent.prepare(window)</script>')
          .replace(/(src|href)="(?!\/)/g, '$&/demo/runner/')
          .replace(/data-source=".*?"/, ''),
      });
      const game = frame.contentDocument.querySelector('game-canvas');
      await until(() => game.running);
      await clickAt(placeIn(frame, ...middleOf(game)));
      clock.run(5);
      expect([game.querySelector('#best').textContent, errors]).to.deep.equal(['26', []]);
      expect(localStorage.getItem(STORED_BEST)).to.equal(null);
    });
  });
});
