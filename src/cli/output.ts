import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isFolder } from './paths.js';

/** Writes files under other names, and renames them when all are finished. So a failure harms no old one. */
export class Output {
  readonly #drafts = new Map<string, string>();
  #isDiscarded = false;

  append(path: string, bytes: Uint8Array): void {
    if (this.#isDiscarded) return;
    if (isFolder(path)) throw new Error(`${path} is a folder, and cannot be written.`);
    mkdirSync(dirname(path), { recursive: true });
    const draft = this.#drafts.get(path) ?? join(dirname(path), `.game-canvas-${randomUUID()}.tmp`);
    this.#drafts.set(path, draft);
    appendFileSync(draft, bytes);
  }

  commit(): void {
    for (const [path, draft] of this.#drafts) renameSync(draft, path);
    this.#drafts.clear();
  }

  discard(): void {
    this.#isDiscarded = true;
    for (const draft of this.#drafts.values()) rmSync(draft, { force: true });
  }
}
