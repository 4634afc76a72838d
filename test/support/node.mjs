// Helpers for the tests that run in Node and drive a browser from outside.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
// All of them load or pack dist/.
import '../../scripts/build-if-stale.mjs';
import { findShell } from './find-browsers.mjs';
import { chromiumOptions, firefoxOptions } from './launch-options.mjs';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
};

export const readText = (...path) => readFileSync(join(...path), 'utf8');
export const toolPath = (name) => join(PROJECT, 'node_modules', '.bin', name);

/** Returns what the command printed. If it fails, the error holds that too. */
export function run(cwd, command, ...args) {
  // The settings of the npm script that started the tests must not reach a user's folder.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
    ),
  );
  try {
    return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    error.message += `\n${error.stdout}`;
    throw error;
  }
}

const scratchRoot = mkdtempSync(join(tmpdir(), 'game-canvas-'));
process.once('exit', () => rmSync(scratchRoot, { recursive: true, force: true }));

/** A new folder outside the checkout, which is removed when the process ends. */
export function scratchFolder() {
  return mkdtempSync(join(scratchRoot, 'scratch-'));
}

/** A new repository with the checkout's files as they are now, committed or not. */
export function copyCheckout() {
  const folder = scratchFolder();
  const files = run(PROJECT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard')
    .trim()
    .split('\n');
  for (const file of files.filter((name) => existsSync(join(PROJECT, name))))
    cpSync(join(PROJECT, file), join(folder, file));
  run(folder, 'git', 'init');
  return folder;
}

/** Returns the path of the tarball that `npm pack` makes. */
export function pack() {
  const folder = scratchFolder();
  const output = run(PROJECT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  return join(folder, output.trim().split('\n').at(-1));
}

/** Serves a folder on a local port, and returns its address. */
export async function serve(folder, headers = {}) {
  const server = createServer(async ({ url }, response) => {
    const path = normalize(new URL(url, 'http://localhost').pathname);
    const body = await readFile(join(folder, path)).catch(() => null);
    const missing = path === '/favicon.ico' ? 204 : 404;
    response.writeHead(body ? 200 : missing, {
      'content-type': TYPES[extname(path)] ?? 'text/plain',
      ...headers,
    });
    response.end(body);
  });
  server.on('connection', (socket) => socket.unref());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

export async function launchChromium(options) {
  return puppeteer.launch({ ...(await chromiumOptions()), ...options });
}

/** For tests that open many pages, and need no hidden tab, extension or other part of a browser's window. */
export async function launchShell(options) {
  return launchChromium({ executablePath: await findShell(), ...options });
}

export const launchFirefox = () => puppeteer.launch(firefoxOptions());

/** Opens a page, and collects its errors and warnings in `problems`. */
export async function openPage(browser, address) {
  const page = await browser.newPage();
  const problems = [];
  page.on('pageerror', ({ message }) => problems.push(message));
  page.on(
    'console',
    (entry) => ['warn', 'error'].includes(entry.type()) && problems.push(entry.text()),
  );
  await page.goto(address);
  return { page, problems };
}

/** Waits until the README's square, which starts at the left edge, has been seen further right. */
export function waitForMovingSquare(page) {
  return page.waitForFunction(() => {
    const canvas = document.querySelector('game-canvas')?.canvas;
    if (!canvas?.width) return false;
    const copy = new OffscreenCanvas(640, 360).getContext('2d', { willReadFrequently: true });
    copy.drawImage(canvas, 0, 0, 640, 360);
    const isPainted = (x) => copy.getImageData(x, 180, 1, 1).data[3] === 255;
    return isPainted(70) && !isPainted(10);
  });
}
