import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

/** The code editor. Tab is not bound, so it moves focus as it does anywhere else. */
export class Editor {
  #view;
  #extensions;

  constructor(parent, onEdit) {
    this.#view = new EditorView({ parent });
    this.#extensions = [
      lineNumbers(),
      history(),
      javascript(),
      indentOnInput(),
      bracketMatching(),
      // Classes leave the colours, light and dark, to the style sheet.
      syntaxHighlighting(classHighlighter),
      // The page runs the scene on Mod-Enter.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': "The scene's code", tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
    ];
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /** The text with its selection and its undo history. */
  get state() {
    return this.#view.state;
  }

  set state(state) {
    this.#view.setState(state);
  }

  newState(code) {
    return EditorState.create({ doc: code, extensions: this.#extensions });
  }

  /** Replaces all of the text, as one step that can be undone. */
  replace(code) {
    this.#view.dispatch({
      changes: { from: 0, to: this.state.doc.length, insert: code },
      annotations: isolateHistory.of('full'),
    });
  }

  selectLine(number) {
    const { doc } = this.state;
    const { from, to } = doc.line(Math.min(number, doc.lines));
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
  }
}
