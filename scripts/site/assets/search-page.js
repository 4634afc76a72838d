// Shows the results for the query in the address, and for each one that is typed.
/* global SearchEngine, SECTIONS */
const MOST_RESULTS = 20;
const EXCERPT_LENGTH = 220;
const LEAD_IN = 70;

const engine = new SearchEngine(SECTIONS);
const form = document.querySelector('#search');

/** Strings become text nodes, so neither the query nor the manual's text is read as markup. */
function element(name, ...children) {
  const node = document.createElement(name);
  node.append(...children);
  return node;
}

/** The part of a long passage round its first match, cut between words. */
function excerptOf(passage, isMatch) {
  if (passage.length <= EXCERPT_LENGTH) return passage;
  const first = [...passage.matchAll(SearchEngine.WORD)].find(([word]) => isMatch(word));
  const start = passage.lastIndexOf(' ', (first?.index ?? 0) - LEAD_IN) + 1;
  const end = passage.indexOf(' ', start + EXCERPT_LENGTH);
  return (
    (start > 0 ? '… ' : '') + (end < 0 ? passage.slice(start) : `${passage.slice(start, end)} …`)
  );
}

function marked(text, isMatch) {
  const pieces = text.split(new RegExp(`(${SearchEngine.WORD.source})`, 'u'));
  return pieces.map((piece) => (isMatch(piece) ? element('mark', piece) : piece));
}

function renderResult({ href, page, heading, passage, isMatch }) {
  const link = Object.assign(element('a', element('small', page), ' ', heading), { href });
  return element('li', link, element('p', ...marked(excerptOf(passage, isMatch), isMatch)));
}

function summaryOf(query, count) {
  if (!query) return 'Type an attribute, a task, or some words of a warning.';
  if (count === 0) return `Nothing was found for “${query}”. Try other words, or the contents.`;
  if (count > MOST_RESULTS) return `The best ${MOST_RESULTS} of ${count} sections for “${query}”.`;
  return `${count} ${count === 1 ? 'section' : 'sections'} for “${query}”.`;
}

function showResults() {
  const query = form.q.value.trim();
  const results = engine.search(query);
  document.querySelector('#summary').textContent = summaryOf(query, results.length);
  document
    .querySelector('#results')
    .replaceChildren(...results.slice(0, MOST_RESULTS).map(renderResult));
}

form.q.addEventListener('input', () => {
  showResults();
  // Coming back from a result then shows the same list.
  history.replaceState(null, '', `?${new URLSearchParams({ q: form.q.value })}`);
});

form.q.value = new URLSearchParams(location.search).get('q') ?? '';
if (!form.q.value) form.q.focus();
showResults();
