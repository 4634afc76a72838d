import { replaceProperty } from './page.js';

/** Stands in for media queries that hold `feature`, which most drivers cannot change. */
function replaceQueries(feature, matches) {
  const queries = [];
  const original = window.matchMedia.bind(window);
  replaceProperty(window, 'matchMedia', (text) => {
    if (!text.includes(feature)) return original(text);
    const query = Object.assign(new EventTarget(), { text, matches: matches(text) });
    queries.push(query);
    return query;
  });
  return () => {
    for (const query of queries.filter((known) => known.matches !== matches(known.text))) {
      query.matches = !query.matches;
      query.dispatchEvent(new Event('change'));
    }
  };
}

/** Returns a function that changes the preference. */
export function fakeReducedMotion(reduced) {
  const notify = replaceQueries('prefers-reduced-motion: reduce', () => reduced);
  return (next) => {
    reduced = next;
    notify();
  };
}

/** Returns a function that changes the scheme. */
export function fakeDarkScheme(dark) {
  const notify = replaceQueries('prefers-color-scheme: dark', () => dark);
  return (next) => {
    dark = next;
    notify();
  };
}

/** Returns a function that changes the ratio. */
export function fakePixelRatio(ratio) {
  replaceProperty(window, 'devicePixelRatio', ratio);
  const notify = replaceQueries(
    'resolution',
    (text) => text === `(resolution: ${window.devicePixelRatio}dppx)`,
  );
  return (next) => {
    window.devicePixelRatio = next;
    notify();
  };
}
