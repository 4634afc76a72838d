import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import {
  clickAt,
  devtools,
  itInChromium,
  itOutsideWebKit,
  middleOf,
  placeIn,
  putFinger,
  tapAt,
} from '../support/driver.js';
import { holdKey, holdMouse, watchKey } from '../support/input.js';
import { afterTest, rendered, setTabHidden, startScene, until } from '../support/page.js';
import { expectClose } from '../support/picture.js';

function describePointer(pointer) {
  const flags = ['down', 'pressed', 'released'].filter((flag) => pointer[flag]);
  return [`${Math.round(pointer.x)},${Math.round(pointer.y)}`, ...flags].join(' ');
}

/** A 100 by 50 scene shown at twice that size. `next()` runs an update, and returns its input. */
function startGame(attributes = 'pointer', children = '') {
  const scene = startScene(`width="100" height="50" style="width: 200px" ${attributes}`, children);
  let seen;
  scene.game.onupdate = ({ input: { pointer, pointers } }) => {
    seen = {
      pointer,
      primary: describePointer(pointer),
      all: pointers.map(describePointer),
      ids: pointers.map(({ id }) => id),
    };
  };
  const next = () => {
    scene.clock.refresh();
    return seen;
  };
  return { ...scene, next, at: (x, y) => placeIn(scene.game, 2 * x, 2 * y) };
}

async function moveTo(position) {
  await sendMouse({ type: 'move', position });
  // Browsers hand over moves once a frame.
  await rendered();
}

describe('the mouse', () => {
  it('reports nothing without pointer', async () => {
    const { next, at } = startGame('');
    await holdMouse(at(10, 20));
    expect(next()).to.deep.include({ primary: '0,0', all: [] });
  });

  it('is followed through hover, press, a drag out of the element, and release', async () => {
    const { next, at } = startGame();
    await moveTo(at(5, 5));
    await moveTo(at(10, 20));
    expect(next()).to.deep.include({ primary: '10,20', all: [] });
    const release = await holdMouse(at(10, 20));
    expect(next()).to.deep.include({ primary: '10,20 down pressed', all: ['10,20 down pressed'] });
    await moveTo(at(150, 90));
    expect(next()).to.deep.include({ primary: '150,90 down', all: ['150,90 down'] });
    await release();
    expect(next()).to.deep.include({ primary: '150,90 released', all: ['150,90 released'] });
    expect(next()).to.deep.include({ primary: '150,90', all: [] });
  });

  it('shows a whole click to one update, and to no draw', async () => {
    const { game, next, at } = startGame();
    const inDraw = [];
    game.ondraw = ({ input }) => inDraw.push(describePointer(input.pointer), ...input.pointers);
    await clickAt(at(30, 30));
    expect([next().primary, next().primary]).to.deep.equal(['30,30 pressed released', '30,30']);
    expect(inDraw).to.deep.equal(['30,30', '30,30']);
  });

  it('drops a click while paused', async () => {
    const { game, next, at } = startGame('pointer paused');
    await clickAt(at(30, 30));
    game.play();
    expect(next()).to.deep.include({ primary: '30,30', all: [] });
  });

  it('leaves clicks on the overlay and the button to them', async () => {
    const { game, next } = startGame('pointer controls', '<button slot="overlay">Go</button>');
    let clicks = 0;
    game.firstChild.onclick = () => (clicks += 1);
    game.onpause = () => game.play();
    await clickAt(middleOf(game.firstChild));
    await clickAt(middleOf(game.shadowRoot.querySelector('button')));
    expect([clicks, next().all]).to.deep.equal([1, []]);
  });

  itOutsideWebKit(
    'release the right button',
    'takes only the main button, even in a chord',
    async () => {
      const { game, next, at } = startGame();
      game.oncontextmenu = (event) => event.preventDefault();
      await (
        await holdMouse(at(10, 10), 'right')
      )();
      expect(next().all).to.deep.equal([]);
      const releaseMain = await holdMouse(at(10, 10));
      await holdMouse(at(10, 10), 'right');
      await releaseMain();
      await rendered();
      expect(next().primary).to.equal('10,10 pressed released');
    },
  );

  for (const [cause, lose] of Object.entries({
    'the window loses focus': () => dispatchEvent(new Event('blur')),
    'the tab is hidden': () => [true, false].forEach((hidden) => setTabHidden(hidden)),
    'the element is removed': (game) => game.parentNode.append(game),
    'pointer is turned off': (game) => (game.pointer = false),
  })) {
    it(`is released when ${cause}`, async () => {
      const { game, next, at } = startGame();
      await holdMouse(at(10, 10));
      next();
      lose(game);
      expect([next().primary, next().primary]).to.deep.equal(['10,10 released', '10,10']);
    });
  }

  // Where the scene's corners lie in a 250 by 200 content box, or the box's where they are cut off.
  for (const [fit, [left, top, right, bottom], expected] of [
    ['contain', [0, 37, 250, 162], [0, 0, 100, 50]],
    ['cover', [0, 0, 250, 200], [18.75, 0, 81.25, 50]],
    ['fill', [0, 0, 250, 200], [0, 0, 100, 50]],
    ['integer', [25, 50, 225, 150], [0, 0, 100, 50]],
  ]) {
    it(`finds the corners under a scaled parent, with border and padding, for fit="${fit}"`, async () => {
      const { game, next } = startGame(`pointer fit="${fit}"`);
      game.style.cssText = 'width: 250px; height: 200px; border: 4px solid; padding: 6px';
      game.parentNode.style.cssText = 'width: fit-content; scale: 2; transform-origin: 0 0';
      await rendered();
      const found = [];
      for (const [x, y] of [
        [left + 0.5, top + 0.5],
        [right - 0.5, bottom - 0.5],
      ]) {
        await clickAt(placeIn(game, 2 * (10 + x), 2 * (10 + y)));
        const { pointer } = next();
        expect(pointer.pressed).to.equal(true);
        found.push(pointer.x, pointer.y);
      }
      expectClose(found, expected, 0.5);
    });
  }
});

describe('touch', () => {
  /** One finger, sent straight through the DevTools protocol. */
  const touch = (type, places) =>
    devtools('Input.dispatchTouchEvent', { type, touchPoints: places.map(([x, y]) => ({ x, y })) });

  itOutsideWebKit('touch', 'lists two fingers by id, with the first as the primary', async () => {
    const { next, at } = startGame();
    const [one, two] = [await putFinger(at(10, 10)), await putFinger(at(80, 40))];
    const first = next();
    expect(first).to.deep.include({
      primary: '10,10 down pressed',
      all: ['10,10 down pressed', '80,40 down pressed'],
    });
    expect(new Set(first.ids).size).to.equal(2);
    await two.move(at(60, 20));
    await one.lift();
    await rendered();
    expect(next()).to.deep.include({
      primary: '10,10 released',
      all: ['10,10 released', '60,20 down'],
      ids: first.ids,
    });
    await two.lift();
    expect([next().all, next().all]).to.deep.equal([['60,20 released'], []]);
  });

  itOutsideWebKit('touch', 'lists both of two taps between the same updates', async () => {
    const { next, at } = startGame();
    for (const place of [at(10, 10), at(80, 40)]) {
      await tapAt(place);
    }
    expect(next().all).to.deep.equal(['10,10 pressed released', '80,40 pressed released']);
  });

  itInChromium('cancel a touch', 'releases only itself when it is cancelled', async () => {
    const { game, next, at } = startGame('pointer keys="w"');
    const keyStates = watchKey(game, 'KeyW');
    game.focus();
    await holdKey('w');
    await touch('touchStart', [at(10, 10)]);
    next();
    await touch('touchCancel', []);
    await rendered();
    expect([next().primary, keyStates]).to.deep.equal(['10,10 released', ['down pressed', 'down']]);
  });

  itInChromium(
    'scroll by touch',
    'scrolls the page over a scene without pointer, and not with it',
    async () => {
      const { game } = startScene(
        'pointer style="width: 400px; height: 400px; margin-bottom: 3000px"',
      );
      afterTest(() => scrollTo(0, 0));
      await devtools('Emulation.setTouchEmulationEnabled', { enabled: true });
      afterTest(() => devtools('Emulation.setTouchEmulationEnabled', { enabled: false }));
      const swipe = async () => {
        await rendered();
        await touch('touchStart', [[200, 350]]);
        for (const y of [300, 250, 200, 150]) await touch('touchMove', [[200, y]]);
        await rendered();
      };
      await swipe();
      await touch('touchEnd', []);
      expect(scrollY).to.equal(0);
      game.pointer = false;
      await swipe();
      await until(() => scrollY > 100);
      await touch('touchCancel', []);
    },
  );
});
