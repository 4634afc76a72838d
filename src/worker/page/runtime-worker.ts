// Starts the runtime that comes with the classic script.
import { originOfPage } from '../../dom/origin.js';

interface UrlPolicy {
  createScriptURL(url: string): string;
}

interface TrustedTypesScope {
  readonly trustedTypes?: { createPolicy(name: string, rules: UrlPolicy): UrlPolicy };
}

let runtimeUrl: URL | null = null;
let loaderUrl: string | undefined;
let policy: UrlPolicy | undefined;

/** Call while the classic script runs, which is the only time that it can tell where it is. */
export function findRuntime(): void {
  // Loaded as a module, it has no current script.
  const script =
    document.currentScript ?? document.querySelector('script[src*="game-canvas.min.js"]');
  // An image that is named "currentScript" must not be able to say where code comes from.
  if (script instanceof HTMLScriptElement && script.src.startsWith('http')) {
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
  const allowed =
    runtimeUrl.origin === originOfPage(window) ? "'self'" : `blob: and ${runtimeUrl.origin}`;
  return (
    `${runtimeUrl.href} could not be started${cause ? ` (${String(cause)})` : ''}. Put that file beside the script. ` +
    `A content security policy must allow workers from ${allowed}, and the Trusted Types policy "game-canvas"`
  );
}

/** Throws where there is no runtime, or the page refuses it. */
export function startRuntime(): Worker {
  if (!runtimeUrl) throw new Error('There is no runtime.');
  if (runtimeUrl.origin === originOfPage(window)) return new Worker(trusted(runtimeUrl.href));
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
