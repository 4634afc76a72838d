import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { ownOriginUrl } from '../../src/features/scene/scene-url.ts';
import { afterTest, openFrame, until } from '../support/page.js';

const SCENE = `const instance = Math.random();
  export default (game) => (game.dispatchEvent(new CustomEvent('ran', { detail: instance })), { draw() {} });`;
const HEAD = `<!doctype html><script>
  const tell = (list, value) => parent.postMessage({ list, value }, '*');
  console.warn = (text) => tell('warnings', text);
  console.error = () => {};
  addEventListener('error', ({ message }) => tell('errors', message), true);
  addEventListener('ran', ({ detail }) => tell('runs', detail), true);
  onmessage = ({ data }) => document.querySelectorAll('game-canvas').forEach((game) => (game.src = data));
</script><script src="/game-canvas.min.js"></script>`;

async function openSite(tags, { scene = SCENE, headers, frameOf = (src) => ({ src }) } = {}) {
  const files = {
    '/': HEAD + tags,
    '/game-canvas.min.js': { copyOf: 'dist/game-canvas.min.js' },
    '/game-canvas.worker.js': { copyOf: 'dist/game-canvas.worker.js' },
    '/scene.js': scene,
    '/other.js': SCENE,
  };
  const origin = await executeServerCommand('serve-site', { files, headers });
  const heard = { runs: [], warnings: [], errors: [] };
  const hear = ({ data }) => heard[data.list]?.push(data.value);
  addEventListener('message', hear);
  afterTest(() => removeEventListener('message', hear));
  const frame = await openFrame(frameOf(`${origin}/`, files['/']));
  return { heard, setSrc: (src) => frame.contentWindow.postMessage(src, '*') };
}

describe('a src that has failed is fetched again', () => {
  for (const [fault, answer] of [
    ['a 404', null],
    ['a syntax error', 'export default {'],
  ]) {
    for (const [where, count] of [
      ['', 2],
      ['worker', 1],
    ]) {
      it(`after ${fault}, ${where ? 'in a worker' : 'as one instance for two tags'}`, async () => {
        const tags = `<game-canvas src="scene.js" ${where}></game-canvas>`.repeat(count);
        const { heard, setSrc } = await openSite(tags, { scene: [answer, SCENE] });
        await until(() => heard.errors.length === count);
        for (const [at, src] of ['other.js', 'scene.js', 'other.js', 'scene.js'].entries()) {
          heard.runs.length = 0;
          setSrc(src);
          await until(() => heard.runs.length === count || heard.errors.length > count);
          expect(heard.errors, `change ${at}`).to.have.length(count);
          expect(new Set(heard.runs).size).to.equal(1);
          if (where && at === 1) break;
        }
      });
    }
  }
});

describe('in a sandboxed frame', () => {
  const TAG = '<game-canvas src="scene.js" worker></game-canvas>';
  const frameOf = (src) => ({ sandbox: 'allow-scripts', src });

  it('the messages name the sandbox and CORS', async () => {
    const { heard } = await openSite(TAG, { frameOf });
    await until(() => heard.errors.length > 0);
    expect(heard.errors[0]).to.include('CORS').and.include('allow-same-origin');
    for (const warning of heard.warnings) expect(warning).to.include('allow-same-origin');
  });

  it('the scene runs once it is served with CORS', async () => {
    const headers = { 'access-control-allow-origin': '*' };
    const { heard } = await openSite(TAG, { frameOf, headers });
    await until(() => heard.runs.length + heard.errors.length > 0);
    expect(heard.errors).to.deep.equal([]);
  });

  it('made with srcdoc, the message names the sandbox', async () => {
    const { heard } = await openSite(TAG, {
      frameOf: (src, page) => ({
        sandbox: 'allow-scripts',
        srcdoc: page.replace('<script>', `<base href="${src}"><script>`),
      }),
    });
    await until(() => heard.errors.length > 0);
    expect(heard.errors[0]).to.include('allow-same-origin').and.include('game.scene');
  });
});

describe('the address of a src', () => {
  const on = (baseURI) => ({
    baseURI,
    ownerDocument: { defaultView: { location: new URL(baseURI), origin: 'null' } },
  });

  it("may be of an app's own scheme, on the page's host only", () => {
    const element = on('capacitor://localhost/index.html');
    expect(ownOriginUrl('a.js', element)).to.equal('capacitor://localhost/a.js');
    for (const src of ['capacitor://other/a.js', 'other://localhost/a.js', 'data:,']) {
      expect(() => ownOriginUrl(src, element), src).to.throw("page's own origin");
    }
  });

  it('points to scene on a page from disk', () => {
    expect(() => ownOriginUrl('a.js', on('file:///figures/index.html'))).to.throw('game.scene');
  });
});
