import { readFileSync } from 'node:fs';

/**
 * Serves responses that end only when the test says so, so that no test has to guess at a delay.
 * - /held/NAME.png is an image.
 * - /held/NAME.html?start=…&end=… is a page whose start is sent at once.
 * - /release/NAME lets them finish.
 */
export function slowServer() {
  const gates = new Map();
  const gateFor = (name) => {
    if (!gates.has(name)) {
      const gate = {};
      gate.opened = new Promise((resolve) => (gate.open = resolve));
      gates.set(name, gate);
    }
    return gates.get(name);
  };

  return async (context, next) => {
    const [, action, name, type] = /^\/(held|release)\/([\w-]+)\.?(\w*)$/.exec(context.path) ?? [];
    if (!action) return next();
    context.respond = false;
    const { res: response, query } = context;
    response.writeHead(200, {
      'content-type': type === 'png' ? 'image/png' : 'text/html; charset=utf-8',
    });
    if (action === 'release') gateFor(name).open();
    // Some browsers parse nothing until they have a kilobyte or so.
    if (type === 'html') response.write(`<!doctype html><!--${' '.repeat(4096)}-->${query.start}`);
    await gateFor(name).opened;
    response.end(type === 'png' ? readFileSync('demo/shared/chicken.png') : query.end);
  };
}
