// Finds the sections of the manual that answer a query, and the passage to show for each.
/* global MiniSearch */
window.SearchEngine = class SearchEngine {
  /** A hyphen stays inside a word, because attributes are named with them. */
  static WORD = /[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu;

  /** A message that is pasted from the console starts with this, and so would find the home page. */
  static MESSAGE_START = /^\s*<game-canvas>:/;

  static wordsOf = (text) => text.match(SearchEngine.WORD) ?? [];

  /** `frame-skip` and `frameSkip` are both "frameskip". */
  static wholeOf = (word) => word.replaceAll('-', '').toLowerCase();

  /** They are also found by "frame" and by "skip". */
  static termsOf(word) {
    const parts = word.replace(/(\p{Ll})(\p{Lu})/gu, '$1-$2').split('-');
    return [...new Set([word, ...parts].map(SearchEngine.wholeOf))];
  }

  #sections;
  #index = new MiniSearch({
    fields: ['page', 'heading', 'names', 'passages', 'code'],
    tokenize: SearchEngine.wordsOf,
    processTerm: SearchEngine.termsOf,
    searchOptions: {
      boost: { heading: 3, names: 3, code: 0.3 },
      processTerm: SearchEngine.wholeOf,
      combineWith: 'AND',
      prefix: (term) => term.length > 2,
    },
  });

  constructor(sections) {
    this.#sections = sections;
    this.#index.addAll(sections.map((section, id) => ({ ...section, id })));
  }

  /** Each result is a section, with its best `passage` and a test for the words that matched. */
  search(query) {
    return this.#find(query.replace(SearchEngine.MESSAGE_START, '')).map(({ id, terms }) => {
      const section = this.#sections[id];
      const isMatch = (word) => SearchEngine.termsOf(word).some((term) => terms.includes(term));
      return { ...section, isMatch, passage: this.#bestPassage(section, isMatch) };
    });
  }

  /** Guesses come in only when what was typed finds nothing, so they never bury a true match. */
  #find(query) {
    // Two swapped letters count as two mistakes.
    const fuzzy = (term) => (term.length < 4 ? 0 : Math.min(2, Math.floor(term.length / 3)));
    const attempts = [{}, { fuzzy }, { combineWith: 'OR', processTerm: SearchEngine.termsOf }];
    for (const options of attempts) {
      const found = this.#index.search(query, options);
      if (found.length > 0) return found;
    }
    return [];
  }

  #bestPassage({ passages, code }, isMatch) {
    const worthOf = (passage) => {
      const words = SearchEngine.wordsOf(passage);
      const matches = new Set(words.filter(isMatch).map(SearchEngine.wholeOf));
      // A passage that starts with the word is likely to be about it.
      return matches.size + (words.length > 0 && isMatch(words[0]) ? 0.5 : 0);
    };
    const bestOf = (texts) => [...texts].sort((a, b) => worthOf(b) - worthOf(a))[0] ?? '';
    const [prose, line] = [passages, code].map(bestOf);
    return worthOf(prose) === 0 && worthOf(line) > 0 ? line : prose;
  }
};
