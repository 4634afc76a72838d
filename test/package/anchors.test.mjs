// Other sites link to the manual, so a released anchor must stay on its page.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { JSDOM } from 'jsdom';
import { pagePathOf } from '../../scripts/site/paths.mjs';
import { PROJECT, readText } from '../support/node.mjs';
import { hostSite } from '../support/site.mjs';

const RELEASED = JSON.parse(readText(PROJECT, 'test/support/released-anchors.json'));
const { folder } = await hostSite();

for (const [source, anchors] of Object.entries(RELEASED)) {
  it(`${source} has each anchor that it was released with, once`, () => {
    const { document } = new JSDOM(readText(folder, pagePathOf(source))).window;
    const countOf = (anchor) => document.querySelectorAll(`[id="${anchor}"]`).length;
    assert.deepEqual(
      anchors.filter((anchor) => countOf(anchor) !== 1),
      [],
    );
  });
}
