import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { openDemo } from '../support/demo.js';
import { clickAt, itOutsideWebKit, middleOf, placeIn, SPACE, tapAt } from '../support/driver.js';

async function openRunner() {
  const demo = await openDemo('runner', { manual: true });
  demo.game.scrollIntoView();
  demo.clock.refresh();
  const find = (selector) => demo.page.querySelector(selector);
  return { ...demo, find, placeOf: (element) => placeIn(demo.frame, ...middleOf(element)) };
}

describe('the runner demo', () => {
  it('is started by a click, lost, and started again by Space', async () => {
    const { game, clock, find, placeOf } = await openRunner();
    await clickAt(placeOf(game));
    clock.run(5);
    expect([find('#message').textContent, find('#best').textContent]).to.deep.equal([
      'Game over! Jump to try again',
      '26',
    ]);
    await sendKeys({ press: SPACE });
    clock.refresh();
    expect([find('#message').textContent, find('#score').textContent]).to.deep.equal(['', '0']);
  });

  itOutsideWebKit('touch', 'is started by touch', async () => {
    const { game, clock, find, placeOf } = await openRunner();
    await tapAt(placeOf(game));
    clock.run(1);
    expect(find('#score').textContent).to.equal('9');
  });

  it('opens and closes its menu with Escape, and gets focus back', async () => {
    const { game, page, find, placeOf } = await openRunner();
    await clickAt(placeOf(game));
    await sendKeys({ press: 'Escape' });
    expect([game.paused, find('#menu').hidden, page.activeElement.id]).to.deep.equal([
      true,
      false,
      'resume',
    ]);
    await sendKeys({ press: 'Escape' });
    expect([game.paused, find('#menu').hidden, page.activeElement === game]).to.deep.equal([
      false,
      true,
      true,
    ]);
  });

  it('leaves typing in the text box alone', async () => {
    const { clock, find, placeOf } = await openRunner();
    await clickAt(placeOf(find('textarea')));
    await sendKeys({ type: 'a happy cat' });
    clock.refresh();
    expect([find('textarea').value, find('#message').textContent]).to.deep.equal([
      'a happy cat',
      'Click or tap to run',
    ]);
  });
});
