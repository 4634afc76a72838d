const MOST_BYTES = 64_000_000;

export interface Sleeper {
  /** The memory that it could give back. */
  readonly spareBytes: number;
  releaseBitmap(): void;
}

/** The sleeping elements of one page that hold a bitmap, the longest asleep first. */
const sleepersByPage = new WeakMap<Document, Set<Sleeper>>();

export function sleepersOf(page: Document): Set<Sleeper> {
  const sleepers = sleepersByPage.get(page) ?? new Set();
  sleepersByPage.set(page, sleepers);
  return sleepers;
}

/** Takes bitmaps back until the rest are within the page's allowance. */
export function trim(sleepers: Set<Sleeper>): void {
  let bytes = 0;
  for (const { spareBytes } of sleepers) bytes += spareBytes;
  for (const sleeper of sleepers) {
    if (bytes <= MOST_BYTES) return;
    bytes -= sleeper.spareBytes;
    sleeper.releaseBitmap();
    sleepers.delete(sleeper);
  }
}
