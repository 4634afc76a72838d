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
import { holdMouse, readNext } from '../support/input.js';
import {
  afterTest,
  record,
  mountMarkup,
  rendered,
  startScene,
  typesOf,
  until,
} from '../support/page.js';
import { settle } from '../support/picture.js';

const BUTTON = '<button slot="overlay" style="width: 60px; height: 40px">Go</button>';
const placeOf = ({ pointer }) => [Math.round(pointer.x), Math.round(pointer.y)];
const touch = (type, ...places) =>
  devtools('Input.dispatchTouchEvent', { type, touchPoints: places.map(([x, y]) => ({ x, y })) });

async function moveTo(position) {
  await sendMouse({ type: 'move', position });
  await rendered();
}

describe('the primary pointer', () => {
  for (const isDragging of [false, true]) {
    it(`is over the picture, not its bars, the overlay or the page${isDragging ? ', in a drag too' : ''}`, async () => {
      const scene = startScene(
        'pointer width="10" height="10" style="width: 300px; height: 100px"',
        '<p slot="overlay" style="margin: 0 auto; width: 40px">Hi</p>',
      );
      if (isDragging) await holdMouse(middleOf(scene.game));
      const found = [];
      for (const place of [
        [150, 60],
        [20, 60],
        [150, 5],
        [160, 70],
        [500, 300],
      ]) {
        await moveTo(placeIn(scene.game, ...place));
        found.push(readNext(scene, ({ pointer }) => pointer.over));
      }
      expect(found).to.deep.equal([true, false, false, true, false]);
    });
  }

  it('follows scrolling', async () => {
    const scene = startScene('pointer style="margin-bottom: 3000px"');
    afterTest(() => scrollTo(0, 0));
    await moveTo(placeIn(scene.game, 50, 50));
    scrollBy(0, 30);
    await rendered();
    expect(readNext(scene, placeOf)).to.deep.equal([50, 80]);
  });

  it("follows scrolling in a wrapper's shadow tree", async () => {
    const scene = startScene('pointer');
    const root = scene.game.parentNode.attachShadow({ mode: 'open' });
    root.innerHTML = '<div style="height: 100px; overflow: auto"><slot></slot></div>';
    await sendMouse({ type: 'move', position: placeIn(scene.game, 33, 20) });
    await rendered();
    root.firstChild.scrollTop = 30;
    await rendered();
    expect(readNext(scene, ({ pointer }) => Math.round(pointer.y))).to.equal(50);
  });

  it('is no longer over an element that was put elsewhere', async () => {
    const scene = startScene('pointer');
    await sendMouse({ type: 'move', position: placeIn(scene.game, 34, 20) });
    await rendered();
    const found = [readNext(scene, ({ pointer }) => pointer.over)];
    mountMarkup('<p style="height: 200px"></p>').append(scene.game);
    await rendered();
    found.push(readNext(scene, ({ pointer }) => pointer.over));
    expect(found).to.deep.equal([true, false]);
  });

  it('goes to a pen from a palm that landed first, and stays when that is cancelled', () => {
    const scene = startScene('pointer');
    const send = (type, pointerType) => {
      const pointerId = pointerType === 'pen' ? 20 : 90;
      const [clientX, clientY] = placeIn(scene.game, pointerId, 10);
      const place = { clientX, clientY, pointerId, pointerType };
      scene.game.dispatchEvent(new PointerEvent(type, { ...place, isPrimary: true, buttons: 1 }));
    };
    send('pointerdown', 'touch');
    send('pointerdown', 'pen');
    send('pointercancel', 'touch');
    expect(
      readNext(scene, ({ pointer }) => [pointer.down, pointer.released, Math.round(pointer.x)]),
    ).to.deep.equal([true, false, 20]);
  });

  it('has a paused lazy figure drawn again as it drags, and then rests', async () => {
    const { clock, game, draws } = startScene('pointer lazy paused');
    await settle(clock);
    await holdMouse(placeIn(game, 10, 10));
    await moveTo(placeIn(game, 40, 30));
    let seen;
    game.addEventListener('draw', ({ input }) => (seen = [...placeOf(input), input.pointer.down]));
    clock.refresh();
    draws.length = 0;
    await moveTo(placeIn(game, 70, 60));
    clock.refresh(3);
    expect([seen, draws.length, clock.pendingFrames]).to.deep.equal([[70, 60, true], 1, 0]);
  });

  it('lets the canvas hear pointerup and click', async () => {
    const { game } = startScene('pointer');
    const events = record(game.canvas, 'pointerup', 'click');
    await clickAt(middleOf(game));
    expect(typesOf(events)).to.deep.equal(['pointerup', 'click']);
  });

  itOutsideWebKit(
    'touch',
    'is not moved by a finger on the overlay, nor kept from another finger',
    async () => {
      await moveTo([600, 400]);
      const scene = startScene('pointer', BUTTON);
      await tapAt(placeIn(scene.game, 200, 100));
      const finger = await putFinger(middleOf(scene.game.firstChild));
      expect(readNext(scene, placeOf)).to.deep.equal([200, 100]);
      const second = await putFinger(placeIn(scene.game, 150, 90));
      expect(readNext(scene, (input) => [placeOf(input), input.pointer.pressed])).to.deep.equal([
        [150, 90],
        true,
      ]);
      await second.lift();
      await finger.lift();
    },
  );

  itOutsideWebKit('touch', 'opens no menu on a long press, and stays down', async () => {
    const scene = startScene('pointer');
    const finger = await putFinger(middleOf(scene.game));
    const opens = scene.game.canvas.dispatchEvent(
      new MouseEvent('contextmenu', { bubbles: true, composed: true, cancelable: true }),
    );
    expect([opens, readNext(scene, ({ pointer }) => pointer.down)]).to.deep.equal([false, true]);
    await finger.lift();
  });

  itInChromium(
    'hold a pen',
    "goes on with a pen when a palm's touch comes and is cancelled",
    async () => {
      const scene = startScene('pointer');
      const [x, y] = placeIn(scene.game, 20, 30);
      const pen = (type, buttons) =>
        devtools('Input.dispatchMouseEvent', {
          type,
          x,
          y,
          button: 'left',
          buttons,
          pointerType: 'pen',
          clickCount: 1,
        });
      await pen('mousePressed', 1);
      afterTest(() => pen('mouseReleased', 0));
      scene.clock.refresh();
      await touch('touchStart', middleOf(scene.game));
      await touch('touchCancel');
      await rendered();
      expect(readNext(scene, ({ pointer }) => pointer)).to.include({
        x: 20,
        y: 30,
        down: true,
        pressed: false,
        released: false,
      });
    },
  );

  it('is down under the eraser end of a pen', () => {
    const scene = startScene('pointer');
    const send = (type, button, buttons) => {
      scene.game.dispatchEvent(
        new PointerEvent(type, {
          pointerId: 9,
          pointerType: 'pen',
          isPrimary: true,
          button,
          buttons,
        }),
      );
      return readNext(scene, ({ pointer }) => pointer.down);
    };
    expect([
      send('pointerdown', 5, 32),
      send('pointermove', -1, 32),
      send('pointerup', 5, 0),
    ]).to.deep.equal([true, true, false]);
  });
});

describe('touch-scroll', () => {
  it('takes effect when it alone changes', () => {
    const { game } = startScene('pointer');
    const takesTouch = () =>
      [game, ...game.shadowRoot.querySelectorAll('*')].some(
        (layer) => getComputedStyle(layer).touchAction !== 'auto',
      );
    const seen = [takesTouch()];
    for (const touchScroll of [true, false]) {
      game.touchScroll = touchScroll;
      seen.push(takesTouch());
    }
    expect(seen).to.deep.equal([true, false, true]);
  });

  itInChromium(
    'scroll by touch',
    'lets a touch scroll, unless its pointerdown is prevented',
    async () => {
      const scene = startScene(
        'pointer touch-scroll style="width: 400px; height: 400px; margin-bottom: 3000px"',
      );
      afterTest(() => scrollTo(0, 0));
      await devtools('Emulation.setTouchEmulationEnabled', { enabled: true });
      afterTest(() => devtools('Emulation.setTouchEmulationEnabled', { enabled: false }));
      scene.game.onpointerdown = (event) => scene.game.toScene(event).x > 100;
      async function swipe(x) {
        await rendered();
        await touch('touchStart', [x, 350]);
        for (const y of [300, 250, 200, 150]) await touch('touchMove', [x, y]);
        await rendered();
        return readNext(scene, ({ pointer }) => pointer.down);
      }
      expect([await swipe(50), scrollY]).to.deep.equal([true, 0]);
      await touch('touchEnd');
      expect(await swipe(200)).to.equal(false);
      await until(() => scrollY > 100);
      await touch('touchCancel');
    },
  );
});
