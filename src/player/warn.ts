let output = (message: string): void => console.warn(`<game-canvas>: ${message}`);

export function warn(message: string): void {
  output(message);
}

/** For a worker, whose warnings belong in the page's console. */
export function redirectWarnings(to: (message: string) => void): void {
  output = to;
}
