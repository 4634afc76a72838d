const KEY = 'chicken-dash-best';

/** 0 if storage is refused, or holds anything but a score. */
export function loadBest() {
  try {
    const text = localStorage.getItem(KEY);
    return /^\d{1,9}$/.test(text) ? Number(text) : 0;
  } catch {
    return 0;
  }
}

export function saveBest(score) {
  try {
    // Another tab may have done better.
    if (score > loadBest()) localStorage.setItem(KEY, score);
  } catch {
    // Storage is refused or full, so the score lasts only as long as the page.
  }
}
