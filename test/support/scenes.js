import { held } from './held.js';
import { afterTest, replaceProperty } from './page.js';

/** A scene that notes each call in `log`, as "name method". */
export function loggingScene(log, name) {
  const methods = ['update', 'draw', 'resize', 'dispose'];
  return Object.fromEntries(methods.map((method) => [method, () => log.push(`${name} ${method}`)]));
}

export function deferred() {
  const result = {};
  result.promise = new Promise((resolve, reject) => Object.assign(result, { resolve, reject }));
  return result;
}

/** Lets promises settle, whatever the manual clock does. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

export function captureLoggedErrors() {
  const errors = [];
  replaceProperty(console, 'error', (error) => errors.push(error));
  return errors;
}

export const failureOf = (promise) =>
  promise.then(
    () => new Error('It did not reject.'),
    (error) => error,
  );

/** A web font that loads when it is first used, and arrives at `release()`. */
export function slowFont() {
  const { url, release } = held('woff2');
  const family = `f${crypto.randomUUID().slice(0, 8)}`;
  const style = document.head.appendChild(document.createElement('style'));
  style.textContent = `@font-face { font-family: ${family}; src: url("${url}") }`;
  afterTest(() => style.remove());
  afterTest(release);
  return { font: `20px ${family}, serif`, release };
}
