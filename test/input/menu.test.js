import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { fakeGamepads } from '../support/gamepads.js';
import { watchKey, watchTakenKeys } from '../support/input.js';
import { afterTest, mountMarkup, record, rendered, startScene, typesOf } from '../support/page.js';
import { PAD } from './support.js';

const button = (id, attributes = '') => `<button id="${id}" ${attributes}>${id}</button>`;
const THREE = ['one', 'two', 'three'].map((id) => button(id)).join('');
const SLIDER = `<input id="slider" type="range" max="10" step="2" value="8">${button('one')}`;
const focused = () => document.activeElement.id;

/** A paused game with focus, in a page that can scroll both ways. */
function startMenu(controls = THREE, attributes = 'keys="ArrowDown PadA"') {
  const pads = fakeGamepads();
  const pad = (pads.plug(0), pads.plug(1));
  const scene = startScene(
    `id="game" paused ${attributes}`,
    `<div slot="overlay" data-game-menu>${controls}</div>`,
  );
  mountMarkup(`${button('outside')}<input id="field"><p style="width: 3000px; height: 3000px">`);
  afterTest(() => scrollTo(0, 0));
  scene.game.focus();
  /** These give the id of what has focus after each press. */
  async function arrows(directions) {
    const ids = [];
    for (const direction of directions.split(' ')) {
      await sendKeys({ press: `Arrow${direction}` });
      ids.push(focused());
    }
    return ids.join(' ');
  }
  function tap(name) {
    pad.held.add(PAD[name]);
    scene.clock.refresh(2);
    pad.held.clear();
    scene.clock.refresh();
    return focused();
  }
  const buttons = (names) => names.split(' ').map(tap).join(' ');
  const byId = (id) => document.getElementById(id);
  return { ...scene, menu: scene.game.firstChild, pad, arrows, buttons, byId };
}

describe('a game menu', () => {
  for (const device of ['arrows', 'buttons']) {
    it(`moves focus by ${device}, wrapping round, and scrolls nothing`, async () => {
      const [move, taken] = [startMenu()[device], watchTakenKeys()];
      expect(await move('Down Down Right Down Up Left')).to.equal('one two three one three two');
      await rendered();
      expect([scrollX, scrollY, taken.length]).to.deep.equal([0, 0, device === 'arrows' ? 6 : 0]);
    });

    it(`lets ${device} pass over what a closed <details> holds`, async () => {
      const details = `<details><summary id="more">More</summary>${button('two')}</details>`;
      const { [device]: move, menu } = startMenu(button('one') + details);
      expect(await move('Up Down Up')).to.equal('more one more');
      menu.querySelector('details').open = true;
      expect(await move('Down Down')).to.equal('two one');
    });

    it(`moves a slider by left and right ${device}, and leaves it by down`, async () => {
      const { [device]: move, byId } = startMenu(SLIDER);
      const events = record(byId('slider'), 'input', 'change');
      await move('Down Right Right');
      expect([byId('slider').value, typesOf(events)]).to.deep.equal(['10', ['input', 'change']]);
      expect(await move('Left Down')).to.equal('slider one');
      await rendered();
      expect([byId('slider').value, scrollX, scrollY]).to.deep.equal(['8', 0, 0]);
    });

    it(`leaves ${device} alone while hidden, or while the scene runs`, async () => {
      const { [device]: move, game, menu } = startMenu();
      menu.hidden = true;
      expect(await move('Up')).to.equal('game');
      menu.hidden = false;
      game.play();
      expect(await move('Up')).to.equal('game');
    });
  }

  it('passes over what cannot have focus', () => {
    const { buttons } = startMenu(
      `${button('one')}${button('off', 'disabled')}${button('gone', 'hidden')}<p inert>${button('inert')}</p>
      <details><summary id="more">More</summary>${button('folded')}</details>
      <b contenteditable="false">Text</b><a id="link" href="#">Link</a>`,
    );
    expect(buttons('Up Up Up Down Down Down')).to.equal('link more one more link one');
  });

  it('scrolls a long menu to the control, but not the page', () => {
    const { menu, buttons, byId } = startMenu(
      `${button('one')}<p style="height: 2000px"></p>${button('two')}`,
    );
    menu.style.cssText = 'height: 100px; overflow: auto';
    buttons('Up');
    const [inner, outer] = [byId('two'), menu].map((each) => each.getBoundingClientRect());
    expect(inner.bottom).to.be.closeTo(outer.bottom, 1);
    expect(scrollY).to.equal(0);
  });

  for (const control of ['<input id="own">', '<select id="own"><option>1<option>2</select>']) {
    it(`leaves the keyboard's arrows, but not a pad's, to ${control}`, async () => {
      const { arrows, buttons } = startMenu(control + button('one'));
      const taken = watchTakenKeys();
      expect([await arrows('Down Left Right'), taken]).to.deep.equal([
        'own own own',
        ['ArrowDown'],
      ]);
      expect(buttons('Down')).to.equal('one');
    });
  }

  it('moves on from a radio button without choosing another', async () => {
    const { arrows, menu } = startMenu(
      '<input type="radio" name="r" id="easy" checked><input type="radio" name="r" id="hard">',
    );
    expect([await arrows('Down Down'), menu.querySelector(':checked').id]).to.deep.equal([
      'easy hard',
      'easy',
    ]);
  });

  it('leaves a prevented arrow alone, but not one that is only stopped', async () => {
    const { arrows, menu } = startMenu();
    await arrows('Down');
    menu.onkeydown = (event) => event.preventDefault();
    expect(await arrows('Down')).to.equal('one');
    menu.onkeydown = (event) => event.stopPropagation();
    expect(await arrows('Down')).to.equal('two');
  });

  it('takes arrows from where pause keys work', async () => {
    const { game, arrows, byId } = startMenu();
    game.blur();
    expect(await arrows('Up')).to.equal('');
    game.keysFrom = 'page';
    expect(await arrows('Up')).to.equal('three');
    byId('field').focus();
    expect(await arrows('Up')).to.equal('field');
  });

  it('takes arrows on an element without keys, when it is added later', async () => {
    const { game } = startScene('paused');
    game.innerHTML = `<div slot="overlay" data-game-menu>${THREE}</div>`;
    game.querySelector('button').focus();
    await sendKeys({ press: 'ArrowDown' });
    expect(focused()).to.equal('two');
  });

  it('clicks by PadA, which never reaches the scene that it resumes', () => {
    const { clock, game, pad, buttons, byId } = startMenu(THREE, 'actions="jump: PadA Pad2A"');
    const states = watchKey(game, 'jump');
    byId('one').onclick = () => game.play();
    expect([buttons('A'), game.paused]).to.deep.equal(['one', true]);
    pad.held.add(PAD.A);
    clock.refresh(3);
    pad.held.clear();
    clock.refresh();
    expect([...new Set(states)]).to.deep.equal(['']);
    buttons('A');
    expect(states.slice(-3)).to.deep.equal(['down pressed', 'down', 'released']);
  });

  it('moves once for a push of the stick', () => {
    const { clock, pad } = startMenu();
    pad.axes = [0, 1, 0, 0];
    clock.refresh(5);
    expect(focused()).to.equal('one');
  });

  it("takes a pad only if a pad's name is listed and no control outside has focus", () => {
    const { game, buttons, byId } = startMenu(THREE, 'keys="a"');
    expect(buttons('Down')).to.equal('game');
    game.pauseKeys = 'Pad1Start';
    byId('outside').focus();
    expect(buttons('Down A')).to.equal('outside outside');
    byId('outside').blur();
    expect(buttons('Down')).to.equal('one');
  });
});
