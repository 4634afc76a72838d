import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { clickAt, itOutsideWebKit, middleOf, SPACE, tapAt } from '../support/driver.js';
import { holdKey, readNext, watchKey } from '../support/input.js';
import { mountMarkup, record, rendered, startScene, typesOf, until } from '../support/page.js';

const MUTE = '<button slot="overlay">Mute</button>';
const hasFocus = (game) =>
  game.getRootNode().activeElement === game && !game.shadowRoot.activeElement;

function startGame(children = MUTE, attributes = '') {
  const scene = startScene(`keys="w Space" ${attributes}`, children);
  return { ...scene, child: scene.game.firstChild };
}

describe('a click on the overlay', () => {
  for (const markup of [
    MUTE,
    '<input slot="overlay" type="checkbox">',
    '<label slot="overlay"><input type="checkbox"> Mute the sound</label>',
  ]) {
    it(`leaves the next Space to the game after ${markup}`, async () => {
      const scene = startGame(markup);
      const clicks = record(scene.game.querySelector('button, input'), 'click');
      await clickAt(middleOf(scene.child));
      scene.clock.runTimers(0);
      await sendKeys({ press: SPACE });
      expect([clicks.length, readNext(scene, (input) => input.pressed('Space'))]).to.deep.equal([
        1,
        true,
      ]);
    });
  }

  it('keeps a held key held, with no blur', async () => {
    const { clock, game, child } = startGame();
    game.focus();
    const [states, blurs] = [watchKey(game, 'w'), record(game, 'blur')];
    await holdKey('w');
    clock.refresh();
    await clickAt(middleOf(child));
    clock.refresh();
    expect([states, blurs.length]).to.deep.equal([['down pressed', 'down'], 0]);
  });

  it('gives focus back even if its handler stops the event', async () => {
    const { clock, game, child } = startGame();
    child.onclick = (event) => event.stopPropagation();
    await clickAt(middleOf(child));
    clock.runTimers(0);
    expect(hasFocus(game)).to.equal(true);
  });

  itOutsideWebKit('touch', 'does the same for a tap', async () => {
    const { game, child } = startGame();
    await tapAt(middleOf(child));
    await until(() => hasFocus(game));
  });

  it('leaves focus where its handler puts it, and on a button that pauses', async () => {
    const { game, child } = startGame();
    const field = mountMarkup('<input>').firstChild;
    child.onclick = () => field.focus();
    await clickAt(middleOf(child));
    expect(document.activeElement === field).to.equal(true);
    child.onclick = () => game.pause();
    await clickAt(middleOf(child));
    expect(document.activeElement === child).to.equal(true);
  });

  it("gives focus to a text field in a checkbox's label", async () => {
    const { game, child } = startGame(
      '<label slot="overlay"><input type="checkbox"> Name <input></label>',
    );
    game.focus();
    await clickAt(middleOf(child.lastChild));
    expect(document.activeElement === child.lastChild).to.equal(true);
  });

  it('lets a text field commit before the click, and its handler send focus back there', async () => {
    const { game, child } = startGame(`<input slot="overlay">${MUTE}`);
    const events = record(game, 'change', 'click');
    game.lastChild.onclick = () => child.focus();
    child.focus();
    await sendKeys({ press: 'a' });
    await clickAt(middleOf(game.lastChild));
    expect([typesOf(events), document.activeElement === child]).to.deep.equal([
      ['change', 'click'],
      true,
    ]);
  });

  it('leaves focus in a text field, and on a button that was pressed by keyboard', async () => {
    const { game, child } = startGame(`<input slot="overlay">${MUTE}`);
    await clickAt(middleOf(child));
    expect(document.activeElement === child).to.equal(true);
    game.lastChild.focus();
    await sendKeys({ press: 'Enter' });
    await rendered();
    expect(document.activeElement === game.lastChild).to.equal(true);
  });
});

describe('focus in the overlay', () => {
  for (const [way, lose] of Object.entries({
    removed: (menu) => menu.remove(),
    hidden: (menu) => (menu.hidden = true),
    'made invisible': (menu) => (menu.style.visibility = 'hidden'),
    'hidden by a rule of the page': () => mountMarkup('<style>.menu { display: none }</style>'),
  })) {
    for (const attributes of ['', 'paused']) {
      it(`comes back when its menu is ${way} ${attributes}`, async () => {
        const { game, child } = startGame(
          '<div slot="overlay" class="menu"><button>Resume</button></div>',
          attributes,
        );
        child.firstChild.focus();
        await rendered();
        lose(child);
        await until(() => hasFocus(game));
      });
    }
  }

  it('comes back after it has moved inside the shadow tree of a menu', async () => {
    const { game, child } = startGame('<div slot="overlay"></div>');
    const menu = child.attachShadow({ mode: 'open' });
    menu.innerHTML = '<button>Options</button><button>Resume</button>';
    for (const button of menu.children) {
      button.focus();
      await rendered();
    }
    child.remove();
    await rendered();
    expect(hasFocus(game)).to.equal(true);
  });

  it("comes back inside a wrapper's closed shadow tree", async () => {
    const root = mountMarkup('').attachShadow({ mode: 'closed' });
    root.innerHTML = `<game-canvas keys="w">${MUTE}</game-canvas>`;
    const game = root.firstChild;
    game.firstChild.focus();
    await rendered();
    game.firstChild.remove();
    await rendered();
    expect(hasFocus(game)).to.equal(true);
  });

  it('does not come back once the visitor has left', async () => {
    const { game, child } = startGame();
    child.focus();
    child.blur();
    await rendered();
    child.remove();
    await rendered();
    expect(hasFocus(game)).to.equal(false);
  });

  it("is found by play() through a wrapper's slot", () => {
    const wrapper = mountMarkup('<div><button>Resume</button></div>').firstChild;
    wrapper.attachShadow({ mode: 'open' }).innerHTML =
      '<game-canvas keys="w" paused><slot slot="overlay"></slot></game-canvas>';
    const game = wrapper.shadowRoot.firstChild;
    wrapper.firstChild.focus();
    game.play();
    expect(hasFocus(game)).to.equal(true);
  });
});

describe('focus and a held key', () => {
  const changes = { 'a morph that strips tabindex': (game) => game.removeAttribute('tabindex') };
  // WebKit has no moveBefore(), so it is tested wherever it exists.
  if (Element.prototype.moveBefore)
    changes['moveBefore()'] = (game) => mountMarkup('').moveBefore(game, null);

  for (const [name, change] of Object.entries(changes)) {
    it(`both stay through ${name}`, async () => {
      const { clock, game } = startGame('');
      const states = watchKey(game, 'w');
      game.focus();
      const release = await holdKey('w');
      clock.refresh();
      change(game);
      await rendered();
      clock.refresh();
      await release();
      clock.refresh();
      expect([states, hasFocus(game)]).to.deep.equal([['down pressed', 'down', 'released'], true]);
    });
  }
});
