/** The imports that are under way or have succeeded, so that all tags get one instance of a module. */
const imports = new Map<string, Promise<unknown>>();
const failures = new Map<string, number>();

/** Imports a scene's module. One that has failed before is fetched again. */
export function importScene(url: string): Promise<unknown> {
  const module = imports.get(url) ?? importAfresh(url);
  imports.set(url, module);
  return module;
}

async function importAfresh(url: string): Promise<unknown> {
  const failed = failures.get(url) ?? 0;
  try {
    // The plain address goes first, as it is the one that import maps and other modules name.
    return await load(url).catch((cause: unknown) => {
      if (failed === 0) throw cause;
      // Browsers remember a failure by its address. A fragment makes another, unseen by the server.
      return load(`${url}#retry-${failed}`);
    });
  } catch (cause) {
    imports.delete(url);
    failures.set(url, failed + 1);
    throw explained(cause);
  }
}

function load(url: string): Promise<unknown> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ url);
}

/** Browsers say little about a file that could not be fetched, so this adds to it. */
function explained(cause: unknown): unknown {
  const isFetchFailure =
    cause instanceof TypeError &&
    /dynamically imported|module script|MIME|Cross-origin script/.test(cause.message);
  if (!isFetchFailure) return cause;
  const sandboxHint =
    globalThis.origin === 'null'
      ? 'In a sandboxed frame a module needs CORS: send Access-Control-Allow-Origin, or add allow-same-origin to the sandbox. '
      : '';
  const hint = 'Check that it, and all that it imports, is there and is served as JavaScript.';
  return new TypeError(`${cause.message.replace(/\.$/, '')}. ${sandboxHint}${hint}`, { cause });
}
