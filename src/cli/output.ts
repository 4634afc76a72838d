import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  chmodSync,
  chownSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';

/** Writes files under other names, and renames them when all are finished. So a failure harms no old one. */
export class Output {
  readonly #drafts = new Map<string, { draft: string; target: string }>();
  #isDiscarded = false;

  append(path: string, bytes: Uint8Array): void {
    if (this.#isDiscarded) return;
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile())
      throw new Error(
        `${path} is a ${old.isDirectory() ? 'folder' : 'device or a pipe'}, and cannot be written.`,
      );
    let file = this.#drafts.get(path);
    if (!file) {
      const target = targetOf(path);
      file = { target, draft: join(dirname(target), `.game-canvas-${randomUUID()}.tmp`) };
      this.#drafts.set(path, file);
    }
    // The old file may be private.
    appendFileSync(file.draft, bytes, { mode: old ? 0o600 : 0o666 });
  }

  commit(): void {
    for (const { draft, target } of this.#drafts.values()) {
      copyAccess(target, draft);
      renameSync(draft, target);
    }
    this.#drafts.clear();
  }

  discard(): void {
    this.#isDiscarded = true;
    for (const { draft } of this.#drafts.values()) rmSync(draft, { force: true });
  }
}

/** Where a path's links lead, even if nothing is there yet. It makes the folder for that. */
function targetOf(path: string): string {
  mkdirSync(dirname(path), { recursive: true });
  const folder = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
    return join(folder, basename(path));
  const next = readlinkSync(path);
  return targetOf(isAbsolute(next) ? next : folder + sep + next);
}

function copyAccess(from: string, to: string): void {
  const old = statSync(from, { throwIfNoEntry: false });
  if (!old) return;
  try {
    chownSync(to, old.uid, old.gid);
  } catch {
    // Only root may give a file away.
  }
  chmodSync(to, old.mode);
}
