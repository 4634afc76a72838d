// Starts the runtime that comes with the classic script.
import { originOf, originOfPage } from './scene-url.js';

interface UrlPolicy {
  createScriptURL(url: string): string;
}

interface TrustedTypesScope {
  readonly trustedTypes?: { createPolicy(name: string, rules: UrlPolicy): UrlPolicy };
}

/** Of any scheme, as extensions and apps have their own. Nothing lies beside a `blob:` or `data:`. */
const WITH_HOST = /^[\w+.-]+:\/\/[^/]/;

let runtimeUrl: URL | null = null;
let loaderUrl: string | undefined;
let policy: UrlPolicy | undefined;

/** Call while the classic script runs, which is the only time that it can tell where it is. */
export function findRuntime(): void {
  // Loaded as a module, it has no current script.
  const script =
    document.currentScript ?? document.querySelector('script[src*="game-canvas.min.js"]');
  // An image that is named "currentScript" must not be able to say where code comes from.
  if (script instanceof HTMLScriptElement && WITH_HOST.test(script.src)) {
    runtimeUrl = new URL('game-canvas.worker.js', script.src);
  }
}

/** Why the runtime did not start, and what to do about it. */
export function explainNoRuntime(cause?: unknown): string {
  if (!runtimeUrl) {
    return (
      'only the classic script, dist/game-canvas.min.js, in a <script> tag of its own, has a runtime for src. ' +
      'With a bundler, set scene to a function that makes a Worker, and call serve() from game-canvas/worker.js in that'
    );
  }
  const origin = originOf(runtimeUrl);
  const isOwn = origin === originOfPage(window);
  if (isOwn && window.origin === 'null') {
    return "a sandboxed frame cannot start a worker from its site's files, even with CORS. Add allow-same-origin to the sandbox";
  }
  const allowed = isOwn ? "'self'" : `blob: and ${origin}`;
  return (
    `${runtimeUrl.href} could not be started${cause ? ` (${String(cause)})` : ''}. Put that file beside the script. ` +
    `A content security policy must allow workers from ${allowed}, and the Trusted Types policy "game-canvas"`
  );
}

/** Throws where there is no runtime, or the page refuses it. */
export function startRuntime(): Worker {
  if (!runtimeUrl) throw new Error('There is no runtime.');
  if (originOf(runtimeUrl) === originOfPage(window)) return new Worker(trusted(runtimeUrl.href));
  // A worker must be of the page's origin, though it may import from any.
  const url = JSON.stringify(runtimeUrl.href);
  const code = `importScripts(self.trustedTypes?.createPolicy('game-canvas', { createScriptURL: () => ${url} }).createScriptURL('') ?? ${url})`;
  loaderUrl ??= URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  return new Worker(trusted(loaderUrl));
}

function trusted(url: string): string {
  policy ??= (globalThis as TrustedTypesScope).trustedTypes?.createPolicy('game-canvas', {
    createScriptURL: (own) => own,
  });
  return policy?.createScriptURL(url) ?? url;
}
