import { readFileSync } from 'node:fs';

/** A tenth of a second of silence: 8 kHz, one channel, 8 bits. */
function silentWav() {
  const file = Buffer.alloc(44 + 800, 128);
  file.write('RIFF....WAVEfmt ');
  file.writeUInt32LE(file.length - 8, 4);
  [16, 0x10001, 8000, 8000, 0x80001].forEach((field, index) =>
    file.writeUInt32LE(field, 16 + 4 * index),
  );
  file.write('data', 36);
  file.writeUInt32LE(800, 40);
  return file;
}

const FONT = 'node_modules/@fontsource/silkscreen/files/silkscreen-latin-400-normal.woff2';
const KINDS = {
  png: { type: 'image/png', body: () => readFileSync('demo/shared/chicken.png') },
  wav: { type: 'audio/wav', body: silentWav },
  woff2: { type: 'font/woff2', body: () => readFileSync(FONT) },
  js: { type: 'text/javascript' },
};

/**
 * Serves responses that end only when the test says so, so that no test has to guess at a delay.
 * - /held/NAME.png, .wav and .woff2 are an image, a sound and a font.
 * - /held/NAME.js?end=… is a module.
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
      'content-type': KINDS[type]?.type ?? 'text/html; charset=utf-8',
    });
    if (action === 'release') gateFor(name).open();
    // Some browsers parse nothing until they have a kilobyte or so.
    if (type === 'html') response.write(`<!doctype html><!--${' '.repeat(4096)}-->${query.start}`);
    await gateFor(name).opened;
    response.end(KINDS[type]?.body?.() ?? query.end);
  };
}
