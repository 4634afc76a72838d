import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import {
  clickAt,
  devtools,
  itInChromium,
  itOutsideWebKit,
  middleOf,
  putFinger,
  tapAt,
} from '../support/driver.js';
import { holdKey, holdMouse, readNext, watchKey } from '../support/input.js';
import { afterTest, captureWarnings, rendered, startScene } from '../support/page.js';

function startGame(attributes = '') {
  const keys = ['a', 'KeyD', 'Space', 'Jump'].map(
    (name) =>
      `<button data-press="${name}" style="width: 60px; height: 60px"><b>${name}</b></button>`,
  );
  const scene = startScene(
    `keys="a d Space" pointer ${attributes}`,
    `<div slot="overlay">${keys.join('')}</div>`,
  );
  const held = async () => {
    await rendered();
    return readNext(scene, (input) => scene.game.keys.filter(input.down));
  };
  return { ...scene, held, buttons: [...scene.game.querySelectorAll('button')] };
}

describe('an on-screen key', () => {
  it('is held by the mouse, once, without focus, a selection or the pointer', async () => {
    const { clock, game, buttons, updates } = startGame();
    const states = watchKey(game, 'a');
    const release = await holdMouse(middleOf(buttons[0]));
    clock.refresh();
    expect(updates[0].input.pointer.down).to.equal(false);
    await release();
    clock.refresh(2);
    expect([
      states,
      document.activeElement === document.body,
      String(getSelection()),
    ]).to.deep.equal([['down pressed', 'released', ''], true, '']);
  });

  it('follows a slide to the next, off them all, and a release outside', async () => {
    const { buttons, held } = startGame();
    const release = await holdMouse(middleOf(buttons[0]));
    const found = [];
    for (const position of [middleOf(buttons[1]), [500, 400], middleOf(buttons[2])]) {
      await sendMouse({ type: 'move', position });
      found.push(await held());
    }
    buttons[2].remove();
    await release();
    expect([...found, await held()]).to.deep.equal([['KeyD'], [], ['Space'], []]);
  });

  it('stays held when a new render replaces it', async () => {
    const { buttons, held } = startGame();
    const [x, y] = middleOf(buttons[0]);
    await holdMouse([x, y]);
    buttons[0].replaceWith(buttons[0].cloneNode(true));
    await sendMouse({ type: 'move', position: [x + 2, y] });
    expect(await held()).to.deep.equal(['KeyA']);
  });

  itOutsideWebKit('touch', 'takes several fingers, which may slide', async () => {
    const { buttons, held } = startGame();
    const [left, right] = [
      await putFinger(middleOf(buttons[0])),
      await putFinger(middleOf(buttons[2])),
    ];
    const found = [await held()];
    await left.move(middleOf(buttons[1]));
    found.push(await held());
    await right.lift();
    found.push(await held());
    await left.lift();
    expect([...found, await held()]).to.deep.equal([
      ['KeyA', 'Space'],
      ['KeyD', 'Space'],
      ['KeyD'],
      [],
    ]);
  });

  itOutsideWebKit('touch', 'counts a tap once', async () => {
    const { clock, game, buttons } = startGame();
    const states = watchKey(game, 'a');
    await tapAt(middleOf(buttons[0]));
    clock.refresh();
    await rendered();
    clock.refresh();
    expect(states).to.deep.equal(['pressed released', '']);
  });

  for (const [device, press] of Object.entries({ finger: tapAt, mouse: clickAt })) {
    const test = device === 'mouse' ? it : itOutsideWebKit.bind(null, 'touch');
    test(`leaves alone the menu that its press by ${device} puts in its place`, async () => {
      const { game } = startScene(
        'pause-keys="p"',
        '<button slot="overlay" data-press="p">Pause</button>',
      );
      game.onpause = () => {
        game.innerHTML = '<button slot="overlay">Resume</button>';
        game.firstChild.onclick = () => game.play();
        game.firstChild.focus();
      };
      await press(middleOf(game.firstChild));
      await rendered();
      expect([game.paused, document.activeElement === game.firstChild]).to.deep.equal([true, true]);
    });
  }

  itInChromium('scroll by touch', 'scrolls nothing and opens no menu', async () => {
    const { game, buttons } = startGame('style="margin: 300px 0 3000px"');
    game.pointer = false;
    await devtools('Emulation.setTouchEmulationEnabled', { enabled: true });
    afterTest(() => devtools('Emulation.setTouchEmulationEnabled', { enabled: false }));
    await rendered();
    const [x, y] = middleOf(buttons[0]);
    const finger = await putFinger([x, y]);
    for (const step of [60, 120, 200]) await finger.move([x, y - step]);
    await rendered();
    await finger.lift();
    const opens = buttons[0].dispatchEvent(
      new MouseEvent('contextmenu', { bubbles: true, cancelable: true }),
    );
    expect([scrollY, opens]).to.deep.equal([0, false]);
  });

  it('is one tap for a click from the keyboard or assistive technology', async () => {
    const { clock, game, buttons } = startGame();
    const states = watchKey(game, 'a');
    buttons[0].focus();
    await sendKeys({ press: 'Enter' });
    clock.refresh();
    buttons[0].dispatchEvent(new MouseEvent('click', { detail: 1, bubbles: true }));
    clock.refresh(2);
    expect(states).to.deep.equal(['pressed released', 'pressed released', '']);
  });

  it('does not let go of a key that the keyboard holds too', async () => {
    const { game, buttons, held } = startGame();
    game.focus();
    await holdKey('a');
    await clickAt(middleOf(buttons[0]));
    expect(await held()).to.deep.equal(['KeyA']);
  });

  for (const [kind, disable] of Object.entries({
    itself: (button) => (button.disabled = true),
    'by a fieldset': (button) => {
      const fieldset = Object.assign(document.createElement('fieldset'), { disabled: true });
      button.replaceWith(fieldset);
      fieldset.append(button);
    },
  })) {
    it(`is not pressed, nor slid on to, while it is disabled ${kind}`, async () => {
      const { buttons, held } = startGame();
      disable(buttons[0]);
      const release = await holdMouse(middleOf(buttons[0]));
      const found = [await held()];
      await release();
      await holdMouse(middleOf(buttons[1]));
      found.push(await held());
      await sendMouse({ type: 'move', position: middleOf(buttons[0]) });
      expect([...found, await held()]).to.deep.equal([[], ['KeyD'], []]);
    });
  }

  it('is let go though it was disabled while held', async () => {
    const { buttons, held } = startGame();
    const release = await holdMouse(middleOf(buttons[0]));
    const before = await held();
    buttons[0].disabled = true;
    await release();
    expect([before, await held()]).to.deep.equal([['KeyA'], []]);
  });

  it('warns once of a name that is not listed', async () => {
    const warnings = captureWarnings();
    const { buttons } = startGame();
    await clickAt(middleOf(buttons[3]));
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('data-press="Jump"');
  });
});
