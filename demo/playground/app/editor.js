import {
  defaultKeymap,
  history,
  historyKeymap,
  invertedEffects,
  isolateHistory,
  undo,
} from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorState, StateEffect, StateField, Transaction } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

/** The attributes ride along in the undo history, as `{ before, after }`. */
const changeAttributes = StateEffect.define();
const undoAttributes = invertedEffects.of(({ effects }) =>
  effects
    .filter((effect) => effect.is(changeAttributes))
    .map(({ value }) => changeAttributes.of({ before: value.after, after: value.before })),
);

const setMarks = StateEffect.define();
const ERROR_LINE = Decoration.line({ class: 'error-line' });
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** The code editor. Tab is not bound, so it moves focus as it does anywhere else. */
export class Editor {
  #view;
  #extensions;

  /** `onReplace` gets the attributes, when a `replace()` is done, undone or redone. */
  constructor(parent, { onEdit, onReplace }) {
    this.#view = new EditorView({ parent });
    this.#extensions = [
      lineNumbers(),
      history(),
      undoAttributes,
      marks,
      javascript(),
      indentOnInput(),
      bracketMatching(),
      // Classes leave the colours, light and dark, to the style sheet.
      syntaxHighlighting(classHighlighter),
      // The page runs the scene on Mod-Enter.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': "The scene's code", tabindex: '0' }),
      EditorView.updateListener.of(({ transactions: [transaction], docChanged }) => {
        if (transaction?.annotation(Transaction.remote)) return;
        const replaced = transaction?.effects.find((effect) => effect.is(changeAttributes));
        if (replaced) onReplace(replaced.value.after);
        else if (docChanged) onEdit();
      }),
    ];
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /** The text with its selection and its undo history. */
  get state() {
    return this.#view.state;
  }

  /** An earlier `state` is taken up again if it still has this code. */
  open(code, state) {
    const isCurrent = state?.doc.toString() === code;
    this.#view.setState(
      isCurrent ? state : EditorState.create({ doc: code, extensions: this.#extensions }),
    );
  }

  /** Replaces the code and the attributes, as one step that can be undone. `isSilent` calls no handler. */
  replace({ code, attributes }, attributesBefore, { isSilent = false } = {}) {
    this.#view.dispatch({
      changes: { from: 0, to: this.state.doc.length, insert: code },
      effects: changeAttributes.of({ before: attributesBefore, after: attributes }),
      annotations: [isolateHistory.of('full'), Transaction.remote.of(isSilent)],
    });
  }

  undo() {
    undo(this.#view);
  }

  markLines(numbers) {
    const ranges = numbers.map((number) => ERROR_LINE.range(this.#line(number).from));
    this.#view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
  }

  selectLine(number) {
    const { from, to } = this.#line(number);
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
  }

  #line(number) {
    const { doc } = this.state;
    return doc.line(Math.min(number, doc.lines));
  }
}
