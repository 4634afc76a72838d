/** Whatever was thrown, in words. */
export function describeCause(cause: unknown): string {
  try {
    return String(cause).replace(/^Error: /, '');
  } catch {
    // An object without a prototype has no text form.
    return 'It threw an object.';
  }
}
