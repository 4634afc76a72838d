import { expect } from '@open-wc/testing';
import { engine } from '../support/driver.js';
import { isSameRectangle, LAYOUTS, openPages, withElement, withImage } from '../support/layouts.js';
import { KNOWN_DIFFERENCES } from '../support/layout-differences.js';
import { captureErrors, mountMarkup, rendered } from '../support/page.js';

const BATCH = 20;
const boxesOf = async (markups, width) => (await openPages(markups, width)).boxes();

// In batches, so that no test comes near its time limit on a busy machine.
for (let start = 0; start < LAYOUTS.length; start += BATCH) {
  const layouts = LAYOUTS.slice(start, start + BATCH);
  const elements = layouts.map(({ html }) => withElement(html));
  const images = layouts.map(({ html }) => withImage(html));
  const differences = (one, other) =>
    layouts.filter((_, at) => !isSameRectangle(one[at], other[at])).map(({ name }) => name);

  describe(`the box, in layouts ${start + 1} to ${start + layouts.length}`, () => {
    it("differs from an image's only where it is known to", async () => {
      const found = differences(await boxesOf(elements), await boxesOf(images));
      expect(found.filter((name) => !KNOWN_DIFFERENCES[engine].includes(name))).to.deep.equal([]);
    });

    it('follows a page that narrows and widens, as if laid out afresh', async () => {
      const errors = captureErrors();
      const pages = await openPages(elements, 300);
      for (const width of [800, 500, 300, 1000]) {
        await pages.resize(width);
        const fresh = await boxesOf(elements, width);
        expect(differences(pages.boxes(), fresh), `at ${width} px`).to.deep.equal([]);
      }
      expect(errors).to.deep.equal([]);
    });
  });
}

describe('aspect-ratio alone, in a flex row', () => {
  it('gives the height, and follows the row', async () => {
    const errors = captureErrors();
    const row = mountMarkup('<game-canvas style="aspect-ratio: 1"></game-canvas>');
    const sizeWith = async (css) => {
      row.style.cssText = `display: flex; ${css}`;
      await rendered();
      await rendered();
      return [row.firstChild.offsetWidth, row.firstChild.offsetHeight];
    };
    expect(await sizeWith('')).to.deep.equal([300, 300]);
    expect(await sizeWith('width: 100px')).to.deep.equal([100, 100]);
    expect((await sizeWith('height: 40px'))[1]).to.equal(40);
    expect(await sizeWith('')).to.deep.equal([300, 300]);
    expect(errors).to.deep.equal([]);
  });
});

describe("the manual's CSS gives the box of an image", () => {
  const TEXT = `<p>${'word '.repeat(80)}</p>`;
  const CASES = {
    'beside text in a flex row': [
      `<div style="display: flex; align-items: start; width: 400px"><S style="@">${TEXT}</div>`,
      'flex: none',
    ],
    'in a flex column': [
      '<div style="display: flex; flex-direction: column"><S style="@"></div>',
      'width: 100%',
    ],
    'in a grid cell': [
      '<div style="display: grid; grid-template: 200px / 300px"><X style="@"></div>',
      'width: 100%; height: 100%',
    ],
    'in a tall grid row': [
      '<div style="display: grid; grid-template: 300px / 400px"><S style="@"></div>',
      'align-self: start',
    ],
    'as a hero': [
      '<div style="position: relative; height: 300px"><X style="@"></div>',
      'position: absolute; inset: 0; width: 100%; height: 100%',
    ],
    'over the whole window': ['<X style="@">', 'width: 100%; height: 100dvh'],
    'in a line of text': ['<p>a <S style="@"> b</p>', 'display: inline-block'],
    'after a float': [
      '<div style="float: left; width: 400px; height: 50px"></div><X style="@">',
      'clear: both',
    ],
    'with a border in a narrow parent': [
      '<div style="width: 300px"><X style="border: 2px solid; @"></div>',
      'box-sizing: border-box',
    ],
    'in a scroller': [
      '<div style="width: 300px; overflow: auto"><X style="max-width: none; @"></div>',
      'width: max-content',
    ],
    'under a reset of its width': ['<S style="width: auto; @">', 'width: fit-content'],
    'in a parent of fixed height': [
      '<div style="height: 100px"><X style="@"></div>',
      'height: 100%',
    ],
  };

  for (const [name, [markup, css]] of Object.entries(CASES)) {
    it(`${name}, with ${css}`, async () => {
      const html = markup.replace('@', css);
      const [box, image] = await boxesOf([withElement(html), withImage(html)]);
      expect(isSameRectangle(box, image), `${box} against ${image}`).to.equal(true);
      expect(await (await fetch('/docs/sizing.md')).text()).to.include(css);
    });
  }
});
