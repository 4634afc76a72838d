import { expect, oneEvent } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { openDemo } from '../support/demo.js';
import { clickAt, itInChromium, middleOf, placeIn } from '../support/driver.js';
import { holdMouse } from '../support/input.js';
import { record, rendered, until } from '../support/page.js';
import { emulateMedia, imageOf } from '../support/picture.js';
import { countDifferences, pixelsOf } from './pixels.js';

/** With one figure in view, paused at half a second. */
async function openAt(id) {
  const demo = await openDemo('emergence');
  const find = (selector) => demo.page.querySelector(selector);
  const figure = find(id);
  figure.pause();
  figure.scrollIntoView();
  figure.time = 0.5;
  await oneEvent(figure, 'seeked');
  return { ...demo, find, figure, placeOf: (...place) => placeIn(demo.frame, ...place) };
}

const hasCommands = 'command' in HTMLButtonElement.prototype;
const itWithCommands = hasCommands ? it : it.skip;

function slide(slider, value) {
  slider.value = value;
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

describe('the article on order from simple rules', () => {
  it('shows a new flock for every move of a slider, at the same moment', async () => {
    const { find, figure, placeOf } = await openAt('#flock');
    const slider = find('[name=align]');
    const pictures = [];
    figure.ondraw = ({ ctx, params }) =>
      pictures.push({ align: params.align, pixels: pixelsOf(ctx.canvas) });
    const shownNow = async () => {
      await until(() => !figure.seeking && pictures.at(-1)?.align === slider.valueAsNumber);
      return pictures.at(-1).pixels;
    };
    await holdMouse(placeOf(...middleOf(slider)));
    let before = await shownNow();
    for (const x of [60, 10]) {
      await sendMouse({ type: 'move', position: placeOf(...placeIn(slider, x, 16)) });
      await rendered();
      const now = await shownNow();
      expect(countDifferences(before, now, 64)).to.be.above(500);
      before = now;
    }
    expect(figure.time).to.equal(0.5);
  });

  it('runs no update for a box that only draw reads', async () => {
    const { find, figure, placeOf } = await openAt('#flock');
    const [updates, draws] = [record(figure, 'update'), record(figure, 'draw')];
    await clickAt(placeOf(...middleOf(find('[name=sight]'))));
    await until(() => draws.at(-1)?.params.sight);
    expect(updates).to.have.length(0);
  });

  it("shows each slider's value, and Reset brings back the first rule", async () => {
    const { page, find, figure } = await openAt('#flock');
    const sliders = [...page.querySelectorAll('.knobs [type=range]')];
    const shown = () => [...page.querySelectorAll('output')].map(({ value }) => value);
    const draws = record(figure, 'draw');
    for (const slider of sliders) slide(slider, slider.max);
    expect(shown()).to.deep.equal(sliders.map(({ max }) => max));
    await until(() => draws.at(-1)?.params.align === 6);
    for (const { form } of sliders) form.querySelector('[type=reset]').click();
    expect(shown()).to.deep.equal(sliders.map(({ defaultValue }) => defaultValue));
    await until(() => draws.at(-1).params.align === 3);
    expect(find('[name=align]').labels).to.have.length(1);
  });

  itWithCommands('plays the part that the text names, under its rule, in both towns', async () => {
    const { find, figure } = await openAt('#busy');
    const draws = record(find('#careful'), 'draw');
    slide(find('[name=stayHome]'), 0);
    await until(() => draws.at(-1)?.params.stayHome === 0);
    figure.playbackRate = 8;
    find('[commandfor=busy]').click();
    expect([figure.time, figure.paused]).to.deep.equal([3, false]);
    await until(() => figure.paused && draws.at(-1).time === 6);
    expect([figure.time, draws.at(-1).params.stayHome]).to.deep.equal([6, 0.8]);
  });

  itWithCommands('brings the towns into view with their names', async () => {
    const { view, find } = await openAt('#flock');
    find('[commandfor=busy]').click();
    const { top, bottom } = find('.towns').getBoundingClientRect();
    expect(top).to.be.at.least(0);
    expect(bottom).to.be.at.most(view.innerHeight);
  });

  itWithCommands("goes to the coral's end and back to its start from the text", async () => {
    const { find, figure } = await openAt('#coral');
    find('[command="--seek"]').click();
    expect(figure.time).to.equal(12);
    find('[command="--restart"]').click();
    expect(figure.time).to.equal(0);
  });

  it('leaves plain words where the browser has no command buttons', async () => {
    const { view, page } = await openDemo('emergence');
    delete view.HTMLButtonElement.prototype.command;
    await view.eval(`import('/demo/emergence/page.js?again')`);
    expect(page.querySelectorAll('p button')).to.have.length(0);
    expect(page.body.innerText).to.include('turn a few specks into a maze, much like');
  });

  it('walks on and back with the scrolling of its section, and stays in view', async () => {
    const { view, page } = await openDemo('emergence');
    const [section, walk] = page.querySelectorAll('#leaps, #walk');
    for (const share of [0.5, 0.75, 0.25]) {
      const { top, height } = section.getBoundingClientRect();
      view.scrollBy(0, top + share * (height - view.innerHeight));
      await until(() => Math.abs(walk.time - 8 * share) < 0.05 && !walk.seeking);
      expect(walk.closest('figure').getBoundingClientRect().top).to.be.within(0, 100);
    }
  });

  it('starts the coral only once it is in view', async () => {
    const { view, page } = await openDemo('emergence');
    const coral = page.querySelector('#coral');
    view.scrollBy(0, coral.getBoundingClientRect().top - view.innerHeight - 50);
    // Its worker has started and drawn, so nothing else holds it back.
    coral.time = 0.5;
    await oneEvent(coral, 'seeked');
    for (let refresh = 0; refresh < 15; refresh += 1) await rendered();
    expect(coral.time).to.equal(0.5);
    view.scrollBy(0, 100);
    await until(() => coral.time > 0.5);
  });

  itInChromium('emulate media', "keeps the Dark box in step with the system's theme", async () => {
    const { view, page } = await openDemo('emergence');
    const box = page.querySelector('#dark');
    const isDark = () => view.getComputedStyle(page.body).backgroundColor === 'rgb(13, 15, 28)';
    await emulateMedia({ 'prefers-color-scheme': 'dark' });
    await until(() => box.checked && isDark());
    box.click();
    box.click();
    await emulateMedia({ 'prefers-color-scheme': 'light' });
    await until(() => !box.checked && !isDark());
  });

  it("gives a worker's figure the colours of the switch", async () => {
    const { find, figure } = await openAt('#coral');
    const hasColour = async (colour) => {
      const pixels = pixelsOf(await imageOf(figure.toBlob()));
      const solid = pixels.findIndex((byte, index) => index % 4 === 3 && byte === 255);
      return String(pixels.slice(solid - 3, solid)) === String(colour);
    };
    Object.assign(find('#dark'), { checked: false }).onchange();
    expect(await hasColour([11, 127, 134])).to.equal(true);
    find('#dark').click();
    expect(await hasColour([95, 212, 196])).to.equal(true);
  });

  it('says when a figure could not be loaded', async () => {
    const { view, figure } = await openAt('#flock');
    view.console.error = () => {};
    figure.scene = Promise.reject(new Error('on purpose'));
    await oneEvent(figure, 'error');
    const caption = figure.closest('figure').querySelector('figcaption');
    expect(view.getComputedStyle(caption, '::before').content).to.include('could not be loaded');
  });
});
