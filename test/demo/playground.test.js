// What can be seen from outside the sandboxed frame, in every engine.
// The tests in test/package/playground/ look inside it.
import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { GameCanvasElement } from '../../src/element.ts';
import { openDemo } from '../support/demo.js';
import { until } from '../support/page.js';

/** A sandboxed frame has no origin to load a module from, and nothing in it to follow. */
const LEFT_OUT = ['src', 'worker', 'time-from'];

async function openPlayground() {
  const { page, view } = await openDemo('playground');
  const find = (selector) => page.querySelector(selector);
  const textOf = (selector) => find(selector).textContent;
  await until(() => Number(textOf('#updates')) > 0);
  async function runCode(code) {
    find('.cm-content').focus();
    view.getSelection().selectAllChildren(find('.cm-content'));
    page.execCommand('insertText', false, code);
    await until(() => !textOf('.cm-content').includes('GRAVITY'));
    await sendKeys({ press: 'Tab' });
    find('#run').click();
  }
  return { page, find, textOf, runCode };
}

describe('the playground', () => {
  afterEach(() => localStorage.clear());

  it('has a control for every attribute that can work in its frame', async () => {
    const { page } = await openDemo('playground');
    const names = [...page.querySelectorAll('#attributes [name]')].map(({ name }) => name);
    expect([...names, ...LEFT_OUT]).to.have.members(
      GameCanvasElement.observedAttributes.filter((name) => name !== 'tabindex'),
    );
  });

  it('shows the markup, and that a paused scene is still drawn', async () => {
    const { find, textOf } = await openPlayground();
    find('[name=paused]').click();
    expect(textOf('#markup')).to.equal(
      '<game-canvas paused width="320" height="200"></game-canvas>',
    );
    find('#run').click();
    await until(() => textOf('#updates') === '0' && Number(textOf('#measured')) > 0);
    find('#step').click();
    await until(() => textOf('#updates') === '1');
  });

  for (const [kind, code] of [
    ['syntax', 'let = = 1;'],
    ['run-time', 'missing();'],
  ]) {
    it(`gives a ${kind} error its line`, async () => {
      const { find, textOf, runCode } = await openPlayground();
      await runCode(code);
      await until(() => find('#problems .error'));
      // WebKit's insertText leaves an empty line above the code.
      const lines = [...find('.cm-content').children].map(({ textContent }) => textContent);
      expect(textOf('#problems')).to.match(
        new RegExp(`^Error line ${lines.indexOf(code) + 1} .*(Syntax|Reference)Error`),
      );
    });
  }
});
