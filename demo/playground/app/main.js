// "npm run build" bundles this, and all that it imports, into ../bundle.js.
import { Editor } from './editor.js';
import { readAttributes, showAttributes } from './form.js';
import { standalonePage, tagOf } from './html.js';
import { Library } from './library.js';
import { fromFragment, holdsScene } from './link.js';
import { Problems } from './problems.js';
import { Runner } from './runner.js';
import { lastOpen, starting, watchDrafts } from './storage.js';
import { copyLink, copyPage, downloadPage } from './take-away.js';

const TYPING_PAUSE_MS = 700;
/** The element reads the first two when it opens its context, and the third changes how code is run. */
const NEED_RESTART = ['will-read-frequently', 'color-space', 'simulation'];
const LINK_HINT = 'This scene came from a link. It runs in a frame that cannot reach this page.';

const find = (id) => document.getElementById(id);
const say = (id, text) => (find(id).textContent = text);
const notify = (text) => find('notice').append(`${text} `);
const form = find('attributes');
const chooser = find('starter');
const library = new Library();
/** The editor's state, with its undo history, for each entry that the visitor has left. */
const editorStates = new Map();
let entry;
let runTimer;
let attributeTimer;

const editor = new Editor(find('editor'), {
  onEdit() {
    save();
    clearTimeout(runTimer);
    if (find('auto-run').checked) runTimer = setTimeout(run, TYPING_PAUSE_MS);
  },
  onReplace(attributes) {
    showAttributes(form, attributes);
    save();
    restart();
  },
});
const problems = new Problems({ list: find('problems'), banner: find('banner'), editor });
const runner = new Runner(find('frame'), problems, {
  status({ measuredFps, frame, time }) {
    say('measured', measuredFps);
    say('updates', frame);
    say('time', Number(time).toFixed(1));
  },
  paused(isPaused) {
    form.elements.paused.checked = isPaused;
    showMarkup();
  },
});

const content = () => ({ code: editor.code, attributes: readAttributes(form) });
const scene = () => ({ title: entry.title, ...content() });
const page = () => standalonePage(scene(), runner.sandbox.box);

function showMarkup() {
  say('markup', tagOf(readAttributes(form)));
  say('taken', '');
}

function run() {
  clearTimeout(runTimer);
  runner.run(entry.id, scene());
}

function restart() {
  clearTimeout(runTimer);
  showMarkup();
  runner.restart(entry.id, scene());
}

function applyAttributes() {
  clearTimeout(attributeTimer);
  runner.setAttributes(readAttributes(form));
}

/** A reload must bring back this entry as it is now, and not what a link in the address holds. */
function noteOpenEntry() {
  lastOpen.set(entry.id);
  if (holdsScene(location.hash)) history.replaceState(null, '', location.href.split('#')[0]);
  say('notice', '');
  say('taken', '');
}

function save() {
  const failure = library.save(entry, content());
  noteOpenEntry();
  const advice = 'Copy a link or download the page before you leave.';
  say('unsaved', failure ? `Your changes are not saved, because ${failure}. ${advice}` : '');
}

function listEntries() {
  const labelOf = ({ starter, title }) => (starter ? title : `From a link: ${title}`);
  chooser.replaceChildren(...library.entries.map((each) => new Option(labelOf(each))));
  chooser.selectedIndex = library.entries.indexOf(entry);
}

function open(next, { isHeldBack = false } = {}) {
  if (entry) editorStates.set(entry, editor.state);
  entry = next;
  editor.open(entry.content.code, editorStates.get(entry));
  showAttributes(form, entry.content.attributes);
  listEntries();
  say('hint', entry.starter?.hint ?? LINK_HINT);
  showMarkup();
  clearTimeout(runTimer);
  runner.restart(entry.id, isHeldBack ? { ...scene(), code: '' } : scene());
}

/** Returns whether the address held a scene that could be opened. */
async function openLink() {
  if (!holdsScene(location.hash)) return false;
  try {
    open(library.takeLink(await fromFragment(location.hash)));
    return true;
  } catch ({ message }) {
    notify(`This link cannot be opened, because ${message}.`);
    return false;
  }
}

async function start() {
  find('unbuilt').remove();
  const [reason] = library.unreadable;
  if (reason) notify(`A draft cannot be opened, because ${reason}. It is left as it is.`);
  if (holdsScene(location.hash) && (await openLink())) return;
  const last = library.entries.find(({ id }) => id === lastOpen.get()) ?? library.entries[0];
  const hasFrozen = starting.get() === last.id;
  if (hasFrozen) notify('This code may have frozen the page last time. Mend it, or press Run.');
  open(last, { isHeldBack: hasFrozen });
}

// Text waits for a pause, because half a word would give a warning.
form.addEventListener('input', () => {
  save();
  showMarkup();
  clearTimeout(attributeTimer);
  attributeTimer = setTimeout(applyAttributes, TYPING_PAUSE_MS);
});
form.addEventListener('change', ({ target }) => {
  if (NEED_RESTART.includes(target.name)) restart();
  else applyAttributes();
});

document.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  run();
});

const actions = {
  run,
  restart,
  reset: () => editor.replace(entry.original, readAttributes(form)),
  undo: () => editor.undo(),
  step: () => runner.sandbox.send({ type: 'step' }),
  stall: () => runner.sandbox.send({ type: 'stall' }),
  download: () => say('taken', downloadPage(page())),
  copy: async () => say('taken', await copyPage(page())),
  link: async () => say('taken', await copyLink(scene())),
};
for (const [id, action] of Object.entries(actions)) find(id).addEventListener('click', action);

chooser.addEventListener('change', () => {
  open(library.entries[chooser.selectedIndex]);
  noteOpenEntry();
});
watchDrafts((key, text) => {
  const changed = library.takeDraft(key, text);
  listEntries();
  if (!changed || changed !== entry) return;
  // Saving it again could undo the other tab's next keystroke.
  editor.replace(entry.content, readAttributes(form), { isSilent: true });
  showAttributes(form, entry.content.attributes);
  clearTimeout(runTimer);
  runTimer = setTimeout(restart, TYPING_PAUSE_MS);
});
window.addEventListener('hashchange', () => {
  say('notice', '');
  openLink();
});
window.addEventListener('beforeunload', (event) => {
  if (find('unsaved').textContent) event.preventDefault();
});
start();
