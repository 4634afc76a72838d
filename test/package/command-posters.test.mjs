import assert from 'node:assert/strict';
import { appendFileSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { BAR, barsIn, filesIn, IN_SHELL, runCommand, SCRIPT, siteOf } from '../support/command.mjs';
import { launchShell, readText, scratchFolder } from '../support/node.mjs';

const browser = await launchShell();
after(() => browser.close());

const figure = (time, ...posters) =>
  `<game-canvas src="/bar.js" width="160" height="16" ${time === null ? '' : `poster-time="${time}"`} simulation lazy>
    ${posters.map((poster) => `<img slot="poster" ${poster}>`).join('')}</game-canvas>`;

function builtSite(pages) {
  const files = Object.entries(pages).map(([name, body]) => [
    `_site/${name}`,
    `<!doctype html><script src="/gc.js"></script>${body}`,
  ]);
  const folder = siteOf({
    '_site/gc.js': SCRIPT,
    '_site/bar.js': BAR,
    ...Object.fromEntries(files),
  });
  return {
    folder,
    posters: (...args) => runCommand(folder, ['posters', '_site', ...args], IN_SHELL),
  };
}

describe('game-canvas posters', { concurrency: 2 }, () => {
  it('writes the displayed poster of each figure with a poster-time, and checks them', async () => {
    const { folder, posters } = builtSite({
      'index.html':
        figure(0.2, 'src="dark.png" hidden', 'src="a é.png?v=2"') +
        figure(null, 'src="by-hand.png"'),
      'blog/post.html': figure(0.5, 'src="b.jpg"') + figure(0.2, 'src="../a%20é.png"'),
    });
    const check = () => posters('--out', 'site', '--check');
    const missing = await check();
    assert.match(missing.text, /a é\.png is missing/);
    assert.deepEqual([missing.code, filesIn(folder).includes('site')], [1, false]);

    assert.equal((await posters('--out', 'site')).code, 0);
    const [png, jpeg] = ['site/a é.png', 'site/blog/b.jpg'].map((name) => join(folder, name));
    assert.deepEqual(filesIn(join(folder, 'site')), ['a é.png', 'blog', 'blog/b.jpg']);
    assert.deepEqual(
      [await barsIn(browser, png, jpeg), readFileSync(png).readUInt32BE(16)],
      [[2, 5], 320],
    );

    // Other bytes, and the same pixels.
    appendFileSync(png, 'tail');
    const { mtimeMs } = statSync(png);
    assert.deepEqual(await posters('--out', 'site'), {
      code: 0,
      text: 'Posters: 0 written, 2 unchanged.\n',
    });
    assert.equal(statSync(png).mtimeMs, mtimeMs);

    writeFileSync(join(folder, '_site/bar.js'), BAR.replace('80 *', '90 *'));
    const changed = await check();
    assert.match(changed.text, /b\.jpg differs/);
    assert.deepEqual([changed.code, statSync(png).mtimeMs], [1, mtimeMs]);
  });

  it('skips any other poster, and writes nothing outside the root', async () => {
    const others = [
      'index.html',
      'art.svg',
      'data:image/png,',
      'http://127.0.0.1:1/a.png',
      '..%2F..%2Fup.png',
      'link/a.png',
      'link.png',
    ];
    const { folder, posters } = builtSite({
      'index.html':
        [...others, 'ok.png'].map((src) => figure(0, `src="${src}"`)).join('') + figure(0),
    });
    const elsewhere = scratchFolder();
    symlinkSync(elsewhere, join(folder, '_site/link'));
    symlinkSync(join(elsewhere, 'b.png'), join(folder, '_site/link.png'));
    const before = filesIn(join(folder, '..'));
    const { code, text } = await posters();
    assert.deepEqual(
      [code, text.match(/is skipped/g).length, filesIn(elsewhere)],
      [0, others.length + 1, []],
    );
    assert.deepEqual(
      filesIn(join(folder, '..')).filter((name) => !before.includes(name)),
      ['mön site é/_site/ok.png'],
    );
    assert.match(readText(folder, '_site/index.html'), /^<!doctype/);
  });

  it('passes over redirects, finds a late figure, and keeps a light poster under --dark', async () => {
    const late = figure(0.3, 'src="day.png" class="day"', 'src="night.png" class="night"');
    const { folder, posters } = builtSite({
      'a.html': '<meta http-equiv="refresh" content="0; url=gone.html">',
      'b.html': '<script>location.replace("index.html")</script>',
      'index.html': `<style>.night { display: none }
        @media (prefers-color-scheme: dark) { .day { display: none } .night { display: block } }</style>
        ${figure(0.2, 'src="both.png"')}<script>
        onload = () => setTimeout(() => setTimeout(() => document.body.insertAdjacentHTML('beforeend', \`${late}\`), 300), 300);
        </script>`,
    });
    writeFileSync(join(folder, '_site/both.png'), 'light');
    const { code, text } = await posters('--dark');
    assert.match(
      text,
      /^.*both\.png is the light poster.*add a second <img.*\nWrote _site.night\.png\nPosters: 1 written, 0 unchanged\.\n$/,
    );
    assert.deepEqual(
      [
        code,
        readText(folder, '_site/both.png'),
        await barsIn(browser, join(folder, '_site/night.png')),
      ],
      [0, 'light', [3]],
    );
  });

  for (const [what, body, message] of [
    [
      'different pictures for one file',
      figure(0, 'src="a.png"') + figure(1, 'src="a.png"'),
      /whose pictures differ/,
    ],
    ['only posters that are skipped', figure(0, 'src="a.gif"'), /as each one is skipped/],
    ['no poster at all', figure(null, 'src="a.png"'), /There is no poster to make/],
    [
      'a figure that fails',
      figure(0, 'src="a.png"') + figure(0, 'src="b.png"').replace('bar', 'gone'),
      /index\.html: The scene gone\.js failed/,
    ],
  ]) {
    it(`fails for ${what}, and writes nothing`, async () => {
      const { folder, posters } = builtSite({ 'index.html': body });
      writeFileSync(join(folder, '_site/a.png'), 'old');
      const { code, text } = await posters();
      assert.match(text, message);
      assert.deepEqual([code, readText(folder, '_site/a.png')], [1, 'old']);
    });
  }
});
