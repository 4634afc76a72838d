/** Imports a scene's module. Browsers say little about a file that is missing, so this adds to it. */
export async function importScene(url: string): Promise<unknown> {
  try {
    return await import(/* @vite-ignore */ /* webpackIgnore: true */ url);
  } catch (cause) {
    const isFetchFailure =
      cause instanceof TypeError && /dynamically imported|module script|MIME/.test(cause.message);
    if (!isFetchFailure) throw cause;
    const hint = 'Check that it, and all that it imports, is there and is served as JavaScript.';
    throw new TypeError(`${cause.message.replace(/\.$/, '')}. ${hint}`, { cause });
  }
}
