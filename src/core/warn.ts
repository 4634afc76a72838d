/** Every platform has it, but the language's own types do not. */
declare const console: { warn(message: string): void };

let output = (message: string): void => console.warn(`<game-canvas>: ${message}`);

export function warn(message: string): void {
  output(message);
}

/** For a worker, whose warnings belong in the page's console. */
export function redirectWarnings(to: (message: string) => void): void {
  output = to;
}

/** Gives each warning once. Those with one `key` count as the same. */
export class Warnings {
  readonly #given = new Set<string>();

  once(message: string, key = message): void {
    if (!this.#given.has(key)) warn(message);
    this.#given.add(key);
  }
}
