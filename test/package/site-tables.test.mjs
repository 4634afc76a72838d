import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { launchShell, openPage } from '../support/node.mjs';
import { hostSite } from '../support/site.mjs';

const { base } = await hostSite();
const browser = await launchShell();
after(() => browser.close());
const { page } = await openPage(browser, `${base}docs/reference.html`);

/** Runs in the page. */
function measureRows() {
  return [...document.querySelectorAll('tbody tr')].map((row) => {
    const boxes = [...row.cells].map((cell) => cell.getBoundingClientRect());
    const frame = row.closest('.table');
    return {
      name: row.cells[0].textContent,
      isInView: frame.scrollWidth <= frame.clientWidth && row.offsetHeight <= innerHeight,
      isOneLine: boxes.every(({ top }) => top === boxes[0].top),
      heads: [...row.closest('table').rows[0].cells].map((head) => head.textContent),
      labels: [...row.cells].map((cell) => getComputedStyle(cell, '::before').content),
    };
  });
}

async function rowsAt(width) {
  await page.setViewport({ width, height: 640 });
  return page.evaluate(measureRows);
}

describe("the reference's tables", () => {
  it('show each row whole on a phone, with the name of each column', async () => {
    const rows = await rowsAt(360);
    assert.deepEqual(
      rows.filter(({ isInView }) => !isInView).map(({ name }) => name),
      [],
    );
    const { heads, labels } = rows.find(({ name }) => name === 'frame-skip');
    assert.deepEqual(
      labels.map((label) => /"(.*?)"/.exec(label)?.[1]),
      heads,
    );
  });

  it('keep their columns on a wide screen', async () => {
    const rows = await rowsAt(1280);
    assert.ok(rows.length > 30);
    assert.deepEqual(
      rows.filter(({ isOneLine, isInView }) => !isOneLine || !isInView),
      [],
    );
  });
});
