import { javascriptLanguage } from '@codemirror/lang-javascript';

const LOOPS = ['ForStatement', 'WhileStatement', 'DoStatement'];

/**
 * Has each loop call the watchdog in bridge.js, on the same lines. A half-typed loop is often
 * endless, and would freeze the tab with the visitor's edits in it.
 */
export function guardLoops(code) {
  const insertions = [];
  let isValid = true;
  javascriptLanguage.parser.parse(code).iterate({
    enter({ name, type, node }) {
      if (type.isError) isValid = false;
      const body = LOOPS.includes(name) && node.getChild('Statement');
      if (!body) return;
      insertions.push(
        { at: body.from, text: '{ globalThis.stopEndlessLoop?.(); ' },
        { at: body.to, text: ' }' },
      );
    },
  });
  // A syntax error must be reported as it was written.
  if (!isValid) return code;
  let guarded = code;
  for (const { at, text } of insertions.sort((one, other) => other.at - one.at)) {
    guarded = guarded.slice(0, at) + text + guarded.slice(at);
  }
  return guarded;
}
