import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { findWebKit } from './find-browsers.mjs';

const CAPABILITIES = {
  // Some tests hold a page's load open, and the driver must not wait for it.
  pageLoadStrategy: 'none',
  // WebKitGTK 2.50 uses an accelerated canvas's GPU cache from two threads, and at times crashes.
  'webkitgtk:browserOptions': { args: ['--automation', '--enable-2d-canvas-acceleration=false'] },
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKitGTK on a virtual screen. Returns a way to send WebDriver commands, and to stop it. */
export async function startWebKit() {
  const paths = findWebKit();
  const screen = spawn(
    paths.xvfb,
    ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const driver = spawn(paths.driver, [`--port=${port}`], {
    stdio: 'ignore',
    env: {
      ...process.env,
      DISPLAY: `:${String(display).trim()}`,
      GDK_BACKEND: 'x11',
      // On an emulated GPU, a page's canvases may read back blank once a worker has drawn.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    },
  });
  const endProcesses = () => [driver, screen].forEach((child) => child.kill());
  process.once('exit', endProcesses);

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  for (let tries = 0; !(await request('GET', '/status').catch(() => false)); tries += 1) {
    if (tries === 200) throw new Error('WebKitWebDriver did not start.');
    await sleep(50);
  }
  const capabilities = { alwaysMatch: CAPABILITIES };
  const { sessionId } = await request('POST', '/session', { capabilities });
  const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  return { send, stop: () => send('DELETE', '').finally(endProcesses) };
}
