// A scene in an address's fragment, which no server sees: "#v2=", then the JSON of format.js,
// deflated, in base64url.
import { readScene, Unreadable, VERSION, writeRecord } from './format.js';

const MOST_BYTES = 500_000;
/** Browsers take far more, but a link has to get through mail and chat too. */
const LONGEST_WITH_RUN = 32_000;
/** A link that was pasted into a sentence may have gained its full stop or bracket. */
const FRAGMENT = /^#v(\d+)(?:=|%3D)([\w-]*)/i;
const TOO_LONG = `it holds more than ${MOST_BYTES / 1000} kB`;

export const holdsScene = (fragment) => /^#v\d/i.test(fragment);

/** A run that would make it too long is left out. */
export async function toFragment(scene) {
  const whole = scene.run && (await encode(scene).catch(() => null));
  if (whole && whole.length <= LONGEST_WITH_RUN) return { fragment: whole, hasRun: true };
  return { fragment: await encode({ ...scene, run: null }), hasRun: false };
}

async function encode(scene) {
  const json = new Blob([writeRecord(scene)]);
  if (json.size > MOST_BYTES) throw new RangeError(TOO_LONG);
  const deflated = json.stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#v${VERSION}=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function fromFragment(fragment) {
  const [, version, data = ''] = FRAGMENT.exec(fragment) ?? [];
  if (version > VERSION) throw Unreadable.tooNew();
  try {
    return readScene(await inflate(data));
  } catch (error) {
    throw error instanceof Unreadable ? error : Unreadable.damaged();
  }
}

async function inflate(base64url) {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  const deflated = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
  const reader = deflated.stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks = [];
  let size = 0;
  // A short link can inflate to gigabytes, so the size is checked on the way.
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MOST_BYTES) throw new Unreadable(TOO_LONG);
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}
