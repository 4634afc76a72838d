// Prepares the visitor's code for frame/watchdog.js. A half-typed loop is often endless.
import { parse } from 'acorn';
import { ancestor } from 'acorn-walk';
import MagicString from 'magic-string';

const WATCHDOG = 'globalThis.$watchdog?.';

const parseScript = (code) => parse(code, { ecmaVersion: 'latest', locations: true });

/** Has each loop and function call the watchdog, and keeps every line's number. */
export function guard(code, runNumber) {
  const guarded = new MagicString(code);
  const surround = ({ start, end }, before, after) =>
    guarded.prependRight(start, before).appendLeft(end, after);

  function guardLoop(loop, _state, ancestors) {
    // A label must stay directly before its loop.
    const outside = ancestors.findLastIndex(
      (node) => node !== loop && node.type !== 'LabeledStatement',
    );
    const turn = `${WATCHDOG}turn(${runNumber}, ${loop.loc.start.line}, $since);`;
    surround(loop.body, `{ ${turn} `, ' }');
    surround(ancestors[outside + 1], `{ const $since = ${WATCHDOG}clock; `, ' }');
  }

  function guardFunction({ body, expression, loc }) {
    const call = `${WATCHDOG}turn(${runNumber}, ${loc.start.line})`;
    if (expression) return surround(body, `(${call}, `, ')');
    const first = body.body.find(({ directive }) => directive === undefined);
    if (first) guarded.prependRight(first.start, `${call}; `);
  }

  // Inner nodes come first, so each insertion goes round those that it holds.
  ancestor(parseScript(code), {
    ForStatement: guardLoop,
    ForInStatement: guardLoop,
    ForOfStatement: guardLoop,
    WhileStatement: guardLoop,
    DoWhileStatement: guardLoop,
    Function: guardFunction,
  });
  return guarded.toString();
}
