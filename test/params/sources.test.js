import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  captureWarnings,
  mount,
  mountMarkup,
  record,
  rendered,
  replaceProperty,
  startScene,
  until,
} from '../support/page.js';
import { settle } from '../support/picture.js';
import { nextTask } from '../support/scenes.js';
import { PLACES } from '../worker/support.js';
import { edit, startFigure } from './support.js';

const KNOBS = `<form id="knobs">
  <input type="range" name="align" max="3" step="0.1" value="1.5"><input type="checkbox" name="trails">
  <input type="number" name="count" max="9" value="4"><input name="label" value="12">
</form>`;

function paramsOf(game) {
  const updates = record(game, 'update');
  game.step();
  return updates[0].params;
}

for (const [place, where] of PLACES) {
  describe(`params ${place}`, () => {
    it('has data-* as numbers, booleans and text, frozen', async () => {
      const { shown, draws } = await startFigure(
        `${where} data-line-width="-1.5e2" data-on="true" data-off="false" data-code="007" data-empty data-__proto__="1"`,
      );
      expect(Object.entries(shown())).to.deep.equal([
        ['lineWidth', -150],
        ['on', true],
        ['off', false],
        ['code', '007'],
        ['empty', ''],
        ['__proto__', 1],
      ]);
      expect(draws[0].detail.isFrozen).to.equal(true);
    });

    it('has each kind of control, and later sources win', async () => {
      const { shown } = await startFigure(
        `${where} params-from="--count, #knobs #more #alone" data-align="9" data-size="2" style="--count: 7"`,
        `${KNOBS}<form id="more">
          <select name="mode"><option>a<option selected>2</select><textarea name="note">true</textarea>
          <input type="radio" name="side" value="left"><input type="radio" name="side" value="false" checked>
          <input type="radio" name="size" value="3"><input type="color" name="paint" value="#ff0000">
          <input type="password" name="secret" value="x"><input type="file" name="upload"><button name="go"></button>
          <input name="elements" value="a"><input name="querySelectorAll" value="b"><input name="getAttribute" value="c">
        </form><input id="alone" type="range" value="30">`,
      );
      expect(shown()).to.deep.equal({
        align: 1.5,
        size: 2,
        trails: false,
        count: 7,
        label: '12',
        mode: 2,
        note: 'true',
        side: false,
        paint: '#ff0000',
        elements: 'a',
        querySelectorAll: 'b',
        getAttribute: 'c',
        alone: 30,
      });
    });

    it('keeps as text what no number holds, from every source', async () => {
      const texts = ['12345678901234567890', '-9007199254740993', '9e87123', '1e-999'];
      const numbers = [
        '9007199254740991',
        '100000000000000000000',
        '6.02e23',
        '0e5',
        '1.50',
        '3.14159265358979323846',
      ];
      const all = [...texts, ...numbers];
      const each = (write) => all.map(write).join(' ');
      const { shown } = await startFigure(
        `${where} params-from="#knobs ${each((_, n) => `--css${n}`)}" ${each((text, n) => `data-data${n}="${text}"`)}`,
        `<style>:root { ${each((text, n) => `--css${n}: ${text};`)} }</style><form id="knobs">
        ${each((text, n) => `<select name="select${n}"><option>${text}</select><input type="radio" name="radio${n}" value="${text}" checked>`)}</form>`,
      );
      for (const source of ['data', 'select', 'radio', 'css'])
        expect(
          all.map((_, n) => shown()[source + n]),
          source,
        ).to.deep.equal([...texts, ...numbers.map(Number)]);
    });

    it('works out the numbers of CSS, and leaves other text alone', async () => {
      const numbers = {
        a: ['calc(2 * 4)', 8],
        b: ['min(3, var(--a))', 3],
        c: ['calc(var(--b) - var(--a))', -5],
        d: ['var(--c)', -5],
        e: ['+2', 2],
        f: ['-.5e1', -5],
        g: ['calc(1234567 + 1)', 1234568],
      };
      const texts = ['calc(2px * 4)', 'calc(50%)', 'calc(1) calc(2)', 'blur(2px)', '.a'];
      const rows = [...Object.entries(numbers), ...texts.map((text, n) => [`t${n}`, [text, text]])];
      const { shown } = await startFigure(
        `${where} params-from="--third ${rows.map(([name]) => `--${name}`).join(' ')}"`,
        `<style>:root { --third: calc(1 / 3); ${rows.map(([name, [css]]) => `--${name}: ${css}`).join(';')} }</style>`,
      );
      const { third, ...others } = shown();
      expect(others).to.deep.equal(
        Object.fromEntries(rows.map(([name, [, value]]) => [name, value])),
      );
      // Some engines work in single precision.
      expect(third).to.be.closeTo(1 / 3, 1e-7);
    });

    it('has the number in a field whatever its step, within its limits', async () => {
      const { shown, after, find } = await startFigure(
        `${where} params-from="#knobs"`,
        `<form id="knobs"><input type="number" name="g" min="0" value="9.8"><input type="number" name="empty">
        <input type="number" name="high" max="9" value="20"><input type="number" name="low" min="0" value="-1"></form>`,
      );
      expect(shown()).to.deep.equal({ g: 9.8, high: 9, low: 0 });
      expect((await after(() => edit(find('[name=g]'), { value: 1.62 }))).g).to.equal(1.62);
    });

    it('has frozen lists of what is chosen, also outside the form', async () => {
      const { shown, after, find, draws, game } = await startFigure(
        `${where} params-from="#knobs"`,
        `<input type="checkbox" form="knobs" name="layers" value="sea" checked><input form="other" name="not">
        <form id="knobs"><select multiple name="sizes"><option selected>1<option>2<option selected>big</select>
        <select multiple name="none"><option>1</select><input type="checkbox" name="alone" value="x" checked>
        <input type="checkbox" name="layers" value="2"></form>`,
      );
      expect(shown()).to.deep.equal({ layers: ['sea'], sizes: [1, 'big'], none: [], alone: true });
      expect((await after(() => find('[value="2"]').click())).layers).to.deep.equal(['sea', 2]);
      await after(() => game.requestDraw());
      expect(draws.at(-1).detail).to.include({ isFrozen: true, isSame: true });
    });

    it('follows a script, a wrapper and a media query, which fire no event', async () => {
      const { after, shown, find, game, view } = await startFigure(
        `${where} params-from="#knobs --ink"`,
        `${KNOBS}<div></div><style>.warm { --ink: red } @media (width < 400px) { .warm { --ink: blue } }</style>`,
      );
      await after(() => (find('div').append(game), game.requestDraw()));
      await rendered();
      expect((await after(() => (find('[name=align]').value = 3))).align).to.equal(3);
      expect((await after(() => (find('div').className = 'warm'))).ink).to.equal('rgb(255, 0, 0)');
      view.frameElement.style.width = '350px';
      await until(() => shown().ink === 'rgb(0, 0, 255)');
    });

    it('follows edits, a reset, and controls that come later, with one draw each', async () => {
      const { find, after, draws, page } = await startFigure(
        `${where} params-from="#knobs"`,
        KNOBS,
      );
      draws.length = 0;
      const edited = await after(() => {
        edit(find('[name=align]'), { value: 2 });
        edit(find('[name=trails]'), { checked: true });
      });
      await rendered();
      expect([edited, draws.length]).to.deep.equal([
        { align: 2, trails: true, count: 4, label: '12' },
        1,
      ]);
      expect((await after(() => find('form').reset())).align).to.equal(1.5);
      expect(
        (await after(() => find('form').insertAdjacentHTML('beforeend', '<p><input name="more">')))
          .more,
      ).to.equal('');
      const other = Object.assign(page.createElement('div'), {
        id: 'knobs',
        innerHTML: '<input name="a" value="b">',
      });
      expect(await after(() => find('form').replaceWith(other))).to.deep.equal({ a: 'b' });
    });

    it('has colours that a canvas takes, and follows the theme', async () => {
      const { shown, after, page, game } = await startFigure(
        `${where} params-from="--ink --line-width --pen --font --unset"`,
        `<style>:root { --ink: light-dark(black, white); --line-width: .5; --pen: currentColor; --font: 2px serif; color: red }
        .dark { color-scheme: dark }</style>`,
      );
      expect(shown()).to.deep.equal({
        ink: 'rgb(0, 0, 0)',
        lineWidth: 0.5,
        pen: 'rgb(255, 0, 0)',
        font: '2px serif',
      });
      expect((await after(() => (page.documentElement.className = 'dark'))).ink).to.equal(
        'rgb(255, 255, 255)',
      );
      expect((await after(() => page.body.style.setProperty('--unset', 1))).unset).to.equal(1);
      expect((await after(() => (game.style.color = 'blue'))).pen).to.equal('rgb(0, 0, 255)');
    });

    it('stays the same object, and is read again by requestDraw()', async () => {
      const { game, find, after, draws } = await startFigure(
        `${where} params-from="#knobs"`,
        KNOBS,
      );
      await after(() => game.requestDraw());
      expect(draws.at(-1).detail.isSame).to.equal(true);
      find('[name=align]').value = 3;
      expect((await after(() => game.requestDraw())).align).to.equal(3);
    });

    it('gives each step and export the values of its call', async () => {
      const { game, find, draws } = await startFigure(`${where} params-from="#knobs --k"`, KNOBS);
      draws.length = 0;
      for (const value of [1, 2, 3]) {
        game.dataset.n = value;
        game.style.setProperty('--k', value);
        edit(find('[name=align]'), { value });
        if (value === 2) game.toBlob();
        else game.step();
      }
      const seen = () =>
        draws
          .map(({ detail }) => Object.fromEntries(detail.entries))
          .map(({ n, k, align }) => `${n}${k}${align}`);
      await until(() => seen().includes('333'));
      // The picture on screen may be drawn again after the export.
      expect([...new Set(seen())]).to.deep.equal(['111', '222', '333']);
    });

    it('does work in proportion to their number', async () => {
      const counts = [];
      for (const count of [100, 1000]) {
        const each = (write) => Array.from({ length: count }, (_, index) => write(index)).join(' ');
        const { view, find, after } = await startFigure(
          `${where} params-from="#knobs" ${each((index) => `data-d${index}="1"`)}`,
          `<form id="knobs" hidden>${each((index) => `<input name="c${index}">`)}</form>`,
        );
        // The next poll is the last, so that none adds to the count.
        const { setTimeout } = view;
        await new Promise((resolve) => {
          view.setTimeout = (call, wait) => (wait === 250 ? resolve() : setTimeout(call, wait));
        });
        let work = 0;
        const { getAttribute } = view.Element.prototype;
        view.Element.prototype.getAttribute = function (name) {
          work += 1;
          return getAttribute.call(this, name);
        };
        const { postMessage } = view.MessagePort.prototype;
        view.MessagePort.prototype.postMessage = function (message) {
          work += JSON.stringify(message).length / 100;
          postMessage.call(this, message);
        };
        await after(() =>
          view.document.querySelectorAll('input').forEach((input) => edit(input, { value: 'x' })),
        );
        counts.push(work);
        find('form').remove();
        view.frameElement.hidden = true;
      }
      expect(counts[1] / counts[0]).to.be.within(2, 12);
    });
  });
}

describe('params with plain listeners', () => {
  it("keep a number field's last value while it is empty or out of range", async () => {
    const field = mountMarkup(KNOBS).querySelector('[name=count]');
    const game = mount('paused params-from="#knobs"');
    await nextTask();
    field.focus();
    field.select();
    const counts = [];
    for (const press of ['Backspace', '7', '7']) {
      await sendKeys({ press });
      counts.push(paramsOf(game).count);
    }
    expect(counts).to.deep.equal([4, 7, 7]);
  });

  it('never see an edit that the page takes back', async () => {
    const form = mountMarkup(KNOBS).firstChild;
    form.addEventListener('input', () => (form.label.value = '12'));
    const { clock, game, draws } = startScene('lazy paused params-from="#knobs"');
    await settle(clock);
    draws.length = 0;
    form.label.focus();
    await sendKeys({ press: 'a' });
    await settle(clock);
    expect([draws.length, paramsOf(game).label]).to.deep.equal([0, '12']);
  });

  it("are looked for in the element's own tree, also outside a page", () => {
    mountMarkup('<input id="k" name="a" value="page">');
    const markup =
      '<input id="k" name="a" value="own"><game-canvas params-from="#k"></game-canvas>';
    const shadow = Object.assign(mountMarkup('').attachShadow({ mode: 'open' }), {
      innerHTML: markup,
    });
    const detached = mountMarkup(markup);
    detached.remove();
    expect([shadow, detached].map(({ lastChild }) => paramsOf(lastChild).a)).to.deep.equal([
      'own',
      'own',
    ]);
  });

  it('give one warning for a bad entry and one for a missing id, and the others work', async () => {
    const warnings = captureWarnings();
    const game = mount('params-from="knobs #late #never --a" style="--a: 1"');
    mountMarkup('<input id="late" value="b">');
    await rendered();
    game.parentNode.append(game);
    await rendered();
    expect([paramsOf(game), warnings.length]).to.deep.equal([{ late: 'b', a: 1 }, 2]);
    expect(warnings.join()).to.include('"knobs"').and.include('#never');
  });

  it('read CSS again on a poll and on waking', async () => {
    const { clock, game, draws } = startScene(
      'lazy paused params-from="--ink" style="--ink: currentColor"',
    );
    const inkAfter = async (color, event) => {
      game.parentNode.style.color = color;
      await event();
      await settle(clock);
      return draws.at(-1).params.ink;
    };
    const sleepAndWake = async () => {
      for (const hidden of [true, false]) {
        game.parentNode.hidden = hidden;
        await rendered();
      }
    };
    await settle(clock);
    expect([
      await inkAfter('red', () => {}),
      await inkAfter('red', () => clock.runTimers(0.5)),
      await inkAfter('lime', sleepAndWake),
    ]).to.deep.equal(['rgb(0, 0, 0)', 'rgb(255, 0, 0)', 'rgb(0, 255, 0)']);
  });

  it('take an edit at once, also outside the form, and a silent change within half a second', async () => {
    const field = mountMarkup('<input form="knobs" name="a"><form id="knobs"></form>').firstChild;
    const { clock, draws } = startScene('paused params-from="#knobs"');
    await settle(clock);
    edit(field, { value: 'typed' });
    clock.refresh();
    field.value = 'set';
    clock.runTimers(0.5);
    clock.refresh();
    expect(draws.slice(-2).map(({ params }) => params.a)).to.deep.equal(['typed', 'set']);
  });

  it('share one timer, which runs only for an awake element with params-from', async () => {
    const { clock, game } = startScene('paused data-a="1"');
    const timers = [];
    const countAfter = async (change) => {
      change();
      await rendered();
      clock.runTimers(1);
      timers.push(clock.pendingTimers);
    };
    let other;
    await countAfter(() => {});
    await countAfter(() => (game.paramsFrom = '--a'));
    await countAfter(() => (other = mount('lazy paused params-from="--b"')));
    await countAfter(() => (game.paramsFrom = null));
    await countAfter(() => (other.parentNode.hidden = true));
    await countAfter(() => (other.parentNode.hidden = false));
    await countAfter(() => other.remove());
    expect(timers).to.deep.equal([0, 1, 1, 1, 0, 1, 0]);
  });

  it('are not read in a steady frame, though a read-out in the form changes', async () => {
    const form = mountMarkup(KNOBS).firstChild;
    const readOut = form.appendChild(document.createElement('output'));
    const { clock, game } = startScene('params-from="#knobs --ink" style="--ink: red"');
    await settle(clock);
    game.ondraw = ({ frame }) => (readOut.textContent = frame);
    let reads = 0;
    for (const [holder, name] of [
      [window, 'getComputedStyle'],
      [Element.prototype, 'querySelectorAll'],
    ]) {
      const original = holder[name];
      replaceProperty(holder, name, function (...args) {
        reads += 1;
        return original.apply(this, args);
      });
    }
    for (let frame = 0; frame < 5; frame += 1) {
      clock.refresh();
      await nextTask();
    }
    expect([reads, readOut.textContent]).to.deep.equal([0, '7']);
  });
});
