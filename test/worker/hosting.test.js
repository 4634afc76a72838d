import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { afterTest, openFrame, RED, until } from '../support/page.js';

const STRICT_POLICY = "default-src 'self'; require-trusted-types-for 'script'";
const SCRIPT_PATH = '/lib/game-canvas.min.js';
const RUNTIME_PATH = '/lib/game-canvas.worker.js';
const SCRIPT = { [SCRIPT_PATH]: { copyOf: 'dist/game-canvas.min.js' } };
const LIBRARY = { ...SCRIPT, [RUNTIME_PATH]: { copyOf: 'dist/game-canvas.worker.js' } };

const SCENE = `export default (game) => {
  const place = typeof document === 'undefined' ? 'worker' : 'page';
  let draws = 0;
  return {
    update({ frame }) {
      if (frame === 1 && 'throws' in game.dataset) throw new Error('Thrown by the scene');
      if (frame === 1 && 'rejects' in game.dataset) Promise.reject(new Error('Rejected in the scene'));
    },
    draw({ ctx, width, height }) {
      ctx.fillStyle = 'red';
      ctx.fillRect(0, 0, width, height);
      if ((draws += 1) !== 3) return;
      const color = [...ctx.getImageData(0, 0, 1, 1).data];
      game.dispatchEvent(new CustomEvent('running', { detail: { place, color } }));
    },
  };
};`;

/** The site is of another origin than the test, so it tells the test what happens there. */
const REPORTER = `const tell = (list, value) => parent.postMessage({ list, value }, '*');
  console.warn = (text) => tell('warnings', text);
  addEventListener('error', ({ message }) => tell('errors', message), true);
  addEventListener('unhandledrejection', ({ reason }) => tell('errors', String(reason)));
  addEventListener('securitypolicyviolation', (event) => tell('violations', event.violatedDirective));
  addEventListener('running', ({ detail }) => tell('runs', detail), true);
  addEventListener('message', () => document.querySelector('game-canvas').toggleAttribute('worker'));`;

const IN_WORKER = { place: 'worker', color: RED };
const ON_PAGE = { place: 'page', color: RED };

const serveSite = (files, headers) => executeServerCommand('serve-site', { files, headers });

/** Opens a site in an iframe, and waits until each of its scenes has run for a few frames. */
async function openSite({
  files = LIBRARY,
  script = `src="${SCRIPT_PATH}"`,
  scenes = ['worker'],
  policy,
} = {}) {
  const tags = scenes.map(
    (attributes) => `<game-canvas src="scene.js" ${attributes}></game-canvas>`,
  );
  const page = `<!doctype html><script src="reporter.js"></script><script ${script}></script>${tags.join('')}`;
  const origin = await serveSite(
    { '/': page, '/reporter.js': REPORTER, '/scene.js': SCENE, ...files },
    policy && { 'content-security-policy': policy },
  );
  const heard = { runs: [], warnings: [], errors: [], violations: [] };
  const hear = (event) => event.origin === origin && heard[event.data.list].push(event.data.value);
  addEventListener('message', hear);
  afterTest(() => removeEventListener('message', hear));
  const frame = await openFrame({ src: `${origin}/` }, 'width: 700px; height: 400px');
  await until(() => heard.runs.length === scenes.length).catch(() =>
    expect.fail(JSON.stringify(heard)),
  );
  return { origin, heard, toggleWorker: () => frame.contentWindow.postMessage('', origin) };
}

function expectQuietWorker({ heard }) {
  expect(heard).to.deep.equal({ runs: [IN_WORKER], warnings: [], errors: [], violations: [] });
}

function expectFallback({ heard: { runs, warnings, errors } }, ...phrases) {
  expect({ runs, errors }).to.deep.equal({ runs: [ON_PAGE], errors: [] });
  expect(warnings).to.have.length(1);
  for (const phrase of ['runs on the page', ...phrases]) expect(warnings[0]).to.include(phrase);
}

describe("the classic script's worker", () => {
  it('runs under the strict policy', async () => {
    expectQuietWorker(await openSite({ policy: STRICT_POLICY }));
  });

  it('runs where "game-canvas" is the only Trusted Types policy, for two elements', async () => {
    const policy = `${STRICT_POLICY}; trusted-types game-canvas`;
    const { heard } = await openSite({ policy, scenes: ['worker', 'worker'] });
    expect(heard).to.deep.include({ runs: [IN_WORKER, IN_WORKER], warnings: [] });
  });

  it('runs with the script loaded as a module', async () => {
    expectQuietWorker(await openSite({ script: `type="module" src="${SCRIPT_PATH}"` }));
  });

  it('runs with the script renamed, and a query on its address', async () => {
    const files = { ...LIBRARY, '/lib/renamed.js': SCRIPT[SCRIPT_PATH] };
    expectQuietWorker(await openSite({ files, script: 'defer src="/lib/renamed.js?v=2"' }));
  });

  it('is fetched only when it is used', async () => {
    const { origin, heard, toggleWorker } = await openSite({ scenes: [''] });
    const requests = () => executeServerCommand('site-requests', origin);
    expect(await requests())
      .to.include(SCRIPT_PATH)
      .and.not.include(RUNTIME_PATH);
    toggleWorker();
    await until(() => heard.runs.length === 2);
    expect(heard.runs).to.deep.equal([ON_PAGE, IN_WORKER]);
    expect(await requests()).to.include(RUNTIME_PATH);
  });

  describe('with the script on another origin', () => {
    const openWith = (library, options) =>
      openSite({ files: {}, script: `src="${library}${SCRIPT_PATH}"`, ...options });
    const policyFor = (library) =>
      `default-src 'self' ${library}; require-trusted-types-for 'script'`;

    it('runs with no CORS headers', async () => {
      expectQuietWorker(await openWith(await serveSite(LIBRARY)));
    });

    for (const [attribute, message] of [
      ['data-throws', 'Thrown by the scene'],
      ['data-rejects', 'Rejected in the scene'],
    ]) {
      it(`lets the page read "${message}"`, async () => {
        const library = await serveSite(LIBRARY);
        const { heard } = await openWith(library, { scenes: [`worker ${attribute}`] });
        await until(() => heard.errors.length > 0);
        expect(heard.errors).to.have.length(1);
        expect(heard.errors[0]).to.include(message);
      });
    }

    it('falls back under a policy without blob:, and runs under the one that it asks for', async () => {
      const library = await serveSite(LIBRARY);
      const policy = policyFor(library);
      expectFallback(await openWith(library, { policy }), `workers from blob: and ${library}`);
      expectQuietWorker(
        await openWith(library, {
          policy: `${policy}; worker-src blob: ${library}; trusted-types game-canvas`,
        }),
      );
    });

    it('falls back when the runtime is missing there', async () => {
      const library = await serveSite(SCRIPT);
      expectFallback(await openWith(library), library + RUNTIME_PATH, 'beside the script');
    });
  });
});

describe('a worker that cannot be had leaves the scene on the page, with one warning,', () => {
  it('when the runtime is missing', async () => {
    const site = await openSite({ files: SCRIPT });
    expectFallback(site, `${site.origin}${RUNTIME_PATH} could not be started`, 'beside the script');
  });

  it("when the server answers with a page in the runtime's place", async () => {
    const site = await openSite({ files: { ...SCRIPT, [RUNTIME_PATH]: '<!doctype html>' } });
    expectFallback(site, `${site.origin}${RUNTIME_PATH} could not be started`, 'beside the script');
  });

  it('when the policy refuses workers', async () => {
    const site = await openSite({ policy: "worker-src 'none'" });
    expectFallback(site, "content security policy must allow workers from 'self'");
  });

  it('in a bundled build', async () => {
    const files = { '/app.js': { bundleOf: 'dist/index.js' } };
    const site = await openSite({ files, script: 'src="app.js"' });
    expectFallback(site, 'only the classic script', 'serve() from game-canvas/worker.js');
  });

  it('when the script is imported, and so cannot tell where it is', async () => {
    const files = { ...LIBRARY, '/app.js': `import '${SCRIPT_PATH}';` };
    const site = await openSite({ files, script: 'type="module" src="app.js"' });
    expectFallback(site, 'in a <script> tag of its own');
  });
});
