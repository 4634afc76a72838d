/** How many entries of a list that is in order lie at or before a step. */
export function countUpTo(list: readonly { readonly step: number }[], step: number): number {
  let [low, high] = [0, list.length];
  // As a rule a run is at its end.
  if (high > 0 && (list[high - 1]?.step ?? 0) <= step) return high;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((list[middle]?.step ?? Infinity) <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}
