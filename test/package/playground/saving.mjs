import assert from 'node:assert/strict';
import { PROJECT, readText } from '../../support/node.mjs';
import { linkTo } from '../../support/playground.mjs';

/** What visitors have stored. Add to it for a new version, and never change what is there. */
const STORED = JSON.parse(readText(PROJECT, 'test/package/playground-stored.json'));
const DRAFT_KEY = 'game-canvas.playground.draft.1';

const chosen = (page) => page.$eval('#starter', ({ value }) => value);
const store = (page, items) => page.evaluate((all) => void Object.assign(localStorage, all), items);
const storedDrafts = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('draft')));

export default function define({ address, open, test, testInBoth }) {
  test('drafts of each starter outlast a reload and a visit to another page', async (context) => {
    const { page, textOf, writeCode, setText, reload, sceneFrame } = await open(context);
    await writeCode('// My ball');
    await page.select('#starter', 'Trails');
    await writeCode('window.mine = true;');
    await setText('fps', '12');
    assert.equal(await (await reload()).evaluate('window.mine'), true);
    assert.equal(await chosen(page), 'Trails');
    assert.match(await textOf('#markup'), /fps="12"/);

    await Promise.all([page.waitForNavigation(), page.click('header a')]);
    await page.goto(address);
    await sceneFrame();
    assert.equal(await textOf('.cm-content'), 'window.mine = true;');
    await page.select('#starter', 'A bouncing ball');
    assert.equal(await textOf('.cm-content'), '// My ball');
  });

  test('a starter that is reset keeps no draft', async (context) => {
    const { page, writeCode } = await open(context);
    await writeCode('// Mine');
    assert.equal((await storedDrafts(page)).length, 1);
    await page.click('#reset');
    assert.deepEqual(await storedDrafts(page), []);
  });

  testInBoth(
    "a second tab follows the first, and neither undoes the other's edits",
    async (context) => {
      const first = await open(context);
      const second = await first.openTab();
      await second.writeCode('// From the second');
      await first.page.bringToFront();
      await first.waitForText('.cm-content', '// From the second');
      await first.setText('fps', '12');
      await second.page.bringToFront();
      await second.page.waitForFunction("document.querySelector('[name=fps]').value === '12'");
      await second.reload();
      assert.equal(await second.textOf('.cm-content'), '// From the second');
      assert.equal((await storedDrafts(second.page)).length, 1);
    },
  );

  testInBoth('a link gives another visitor the same scene, in the sandbox', async (context) => {
    const code = "window.note = '</script> é🐔 ' + origin;";
    const author = await open(context);
    await author.writeCode(code);
    await author.setText('play-label', '"><b>Go');
    const markup = await author.textOf('#markup');
    const reader = await open(context, { fragment: await author.copyLink() });
    assert.equal(await reader.textOf('.cm-content'), code);
    assert.equal(await reader.textOf('#markup'), markup);
    const note = await (await reader.sceneFrame()).waitForFunction('window.note');
    assert.equal(await note.jsonValue(), '</script> é🐔 null');
    assert.equal(await reader.page.evaluate("'note' in window"), false);
  });

  test('an edit after "Copy link" is what a reload brings back', async (context) => {
    const playground = await open(context);
    await playground.writeCode('// Shared');
    await playground.copyLink();
    await playground.reload();
    assert.equal(await chosen(playground.page), 'A bouncing ball');
    await playground.writeCode('// Newer');
    await playground.reload();
    assert.equal(await playground.textOf('.cm-content'), '// Newer');
  });

  test('links destroy no draft, not even one made from another link', async (context) => {
    const { page, textOf, writeCode, waitForText, reload } = await open(context);
    await writeCode('// Mine');
    for (const title of ['One', 'Two']) {
      await page.evaluate((hash) => void (location.hash = hash), linkTo({ title, code: title }));
      await waitForText('.cm-content', title);
      await writeCode(`// ${title}, edited`);
    }
    await reload();
    assert.equal(await textOf('.cm-content'), '// Two, edited');
    await page.select('#starter', 'A bouncing ball');
    assert.equal(await textOf('.cm-content'), '// Mine');
    await page.select('#starter', 'From a link: One');
    assert.equal(await textOf('.cm-content'), '// One, edited');
    await page.click('#reset');
    assert.equal(await textOf('.cm-content'), 'One');
  });

  test("a link's title stays text, and it sets only the form's attributes", async (context) => {
    const title = '</title><i>Hi</i>';
    const fragment = linkTo({ title, code: '', attributes: { fps: '5', hidden: '' } });
    const { page, textOf, sceneFrame } = await open(context, { fragment: `${fragment}).` });
    assert.equal(await chosen(page), `From a link: ${title}`);
    assert.equal(await (await sceneFrame()).title(), title);
    assert.equal(await textOf('#markup'), '<game-canvas fps="5"></game-canvas>');
  });

  test('a link that cannot be opened says why, and leaves the draft', async (context) => {
    const { writeCode, openTab } = await open(context);
    await writeCode('// Mine');
    const { textOf } = await openTab(linkTo({ code: '// A line of code' }).slice(0, -5));
    assert.match(await textOf('#notice'), /cut short/);
    assert.equal(await textOf('.cm-content'), '// Mine');
  });

  test('a draft that cannot be opened says why, and is not written over', async (context) => {
    const later = JSON.stringify({ version: 3, starter: 'ball' });
    const storage = { [DRAFT_KEY]: later };
    const { page, textOf, writeCode, reload } = await open(context, { storage });
    assert.match(await textOf('#notice'), /later release/);
    await writeCode('// Mine');
    await reload();
    assert.equal(await textOf('.cm-content'), '// Mine');
    assert.equal(await page.evaluate((key) => localStorage[key], DRAFT_KEY), later);
  });

  testInBoth(
    'with storage full it says so, works on, and saves once there is room',
    async (context) => {
      const { page, textOf, runCode, writeCode, reload } = await open(context);
      await page.evaluate(() => {
        for (let size = 2 ** 22; size >= 1; size /= 2) {
          try {
            localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
          } catch {
            // A smaller piece may still fit.
          }
        }
      });
      await (await runCode('window.mine = true;')).waitForFunction('window.mine');
      assert.match(await textOf('#unsaved'), /not saved.*storage is full/);
      const wouldLeave = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
      assert.equal(await page.evaluate(wouldLeave), false);

      await page.evaluate("localStorage.removeItem('filler')");
      await writeCode('// Saved');
      assert.equal(await textOf('#unsaved'), '');
      await reload();
      assert.equal(await textOf('.cm-content'), '// Saved');
    },
  );

  test('with storage refused it says so, and keeps edits for the visit', async (context) => {
    const playground = await open(context, { altersTab: true });
    const { page, textOf, runCode, reload } = playground;
    await page.evaluateOnNewDocument(() => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    });
    await reload();
    await (await runCode('window.mine = true;')).waitForFunction('window.mine');
    assert.match(await textOf('#unsaved'), /not saved.*refuses/);
    await page.select('#starter', 'Trails');
    await page.select('#starter', 'A bouncing ball');
    assert.equal(await textOf('.cm-content'), 'window.mine = true;');
    assert.match(await playground.copyLink(), /^#v2=/);
  });

  test('code that never showed a sign of life waits for Run', async (context) => {
    const { page, runCode, openTab } = await open(context);
    await runCode('window.mine = true;');
    // This is what a tab leaves behind when it is killed while it hangs.
    await page.waitForFunction("!localStorage['game-canvas.playground.starting']");
    await store(page, { 'game-canvas.playground.starting': 'ball' });
    const next = await openTab();
    assert.match(await next.textOf('#notice'), /may have frozen/);
    assert.equal(await (await next.sceneFrame()).evaluate('window.mine'), undefined);
    await next.page.click('#run');
    await (await next.sceneFrame()).waitForFunction('window.mine');
  });

  testInBoth("a stranger's code finds nothing of the visitor's in any address", async (context) => {
    const { page, writeCode, copyLink, sceneFrame, waitForText, openTab } = await open(context);
    const code = 'window.seen = document.baseURI + document.referrer;';
    await writeCode('// Mine');
    const own = await copyLink();
    await page.evaluate((hash) => void (location.hash = hash), linkTo({ code }));
    await waitForText('.cm-content', code);
    assert.match(await (await sceneFrame()).evaluate('seen'), /^[^#]+$/);

    const second = await openTab(own);
    await second.page.select('#starter', 'From a link: Theirs');
    assert.match(await (await second.sceneFrame()).evaluate('seen'), /^[^#]+$/);
  });

  test('what Reset and Delete take can be brought back, after a reload too', async (context) => {
    const fragment = linkTo({ code: '// Theirs' });
    const { page, textOf, writeCode, reload } = await open(context, { fragment });
    await page.click('#delete');
    assert.doesNotMatch(await textOf('#starter'), /Theirs/);
    await page.click('#removed button');
    assert.equal(await textOf('.cm-content'), '// Theirs');

    await writeCode('// Mine');
    await page.click('#reset');
    await reload();
    assert.equal(await textOf('.cm-content'), '// Theirs');
    await page.select('#backups', await page.$eval('#backups', ({ options }) => options[1].value));
    assert.equal(await textOf('.cm-content'), '// Mine');
  });

  test('each tab keeps its own starter, and "Run as I type" stays off', async (context) => {
    const first = await open(context);
    await first.page.select('#starter', 'Trails');
    await first.page.click('#auto-run');
    const second = await first.openTab();
    await second.page.select('#starter', 'A looping figure');
    await first.page.bringToFront();
    await first.reload();
    assert.equal(await first.chosen(), 'Trails');
    assert.equal(await first.page.$('#auto-run:checked'), null);
  });

  for (const { what, storage, fragment, shows, moment } of STORED) {
    test(`${what} still opens`, async (context) => {
      const { page, textOf, reload, sceneFrame } = await open(context, { storage, fragment });
      // A link must have become a draft.
      if (fragment) await page.evaluate('sessionStorage.clear()');
      const frame = await (fragment ? reload() : sceneFrame());
      if (moment) await frame.waitForFunction(moment);
      assert.deepEqual(
        [await chosen(page), await textOf('.cm-content'), await textOf('#markup')],
        shows,
      );
    });
  }
}
