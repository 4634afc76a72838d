import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PROJECT } from './paths.mjs';

/** The folder that the site is written to. */
export class Output {
  #folder;

  constructor(folder) {
    this.#folder = folder;
  }

  write(path, text) {
    const file = join(this.#folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  /** Copies a file or folder of the checkout, without its dotfiles and what `leaveOut` matches. */
  copy(source, { to = source, leaveOut } = {}) {
    const root = join(PROJECT, source);
    const filter = (path) => !/[\\/]\./.test(path.slice(root.length)) && !leaveOut?.test(path);
    cpSync(root, join(this.#folder, to), { recursive: true, filter });
  }
}
