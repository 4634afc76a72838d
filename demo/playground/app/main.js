// "npm run build" bundles this, and all that it imports, into ../bundle.js.
import { Chooser } from './chooser.js';
import { Editor } from './editor.js';
import { readAttributes, showAttributes } from './form.js';
import { playOf } from './format.js';
import { standalonePage, tagOf } from './html.js';
import { Library } from './library.js';
import { fromFragment, holdsScene } from './link.js';
import { autoRun, lastOpen, starting } from './notes.js';
import { Problems } from './problems.js';
import { attributesFor, hasMoves, losesMoves } from './run.js';
import { Runner } from './runner.js';
import { findSyntaxError } from './script.js';
import { STARTERS } from './starters.js';
import { isOfKind, Store } from './storage.js';
import { copyLink, copyPage, downloadPage, downloadRun } from './take-away.js';

const TYPING_PAUSE_MS = 700;
/** The element reads the first two when it opens its context, and the third changes how code is run. */
const NEED_RESTART = ['will-read-frequently', 'color-space', 'simulation'];
const LINK_HINT = 'This scene came from a link. It runs in a frame that cannot reach this page.';

const find = (id) => document.getElementById(id);
const notify = (text) => find('notice').append(`${text} `);
const form = find('attributes');
const everyTab = new Store(() => localStorage);
const thisTab = new Store(() => sessionStorage);
const library = new Library({ starters: STARTERS, everyTab, thisTab, losesMoves });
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
  play(report) {
    showRun(report);
    // Watching changes nothing, and code that is no simulation for now must not cost the run.
    const isKept = report.run && report.isWorthKeeping && !report.replaying;
    const { run } = isKept ? report : library.playOf(entry);
    if (library.savePlay(entry, { ...playOf(report), run })) showLibrary();
  },
  cannotSwap: () => restart(),
});
const chooser = new Chooser(
  { scenes: find('starter'), backups: find('backups'), library },
  {
    onChoose: choose,
    onBringBack: bringBack,
    onForget() {
      for (const backup of library.backups.all) library.backups.remove(backup);
      showLibrary();
    },
  },
);

/** A screen reader would repeat a text that is set again. */
function say(id, text) {
  if (find(id).textContent !== String(text)) find(id).textContent = text;
}

const content = () => ({ code: editor.code, attributes: readAttributes(form) });
const scene = () => ({ title: entry.title, ...content(), ...library.playOf(entry) });

/** The scene at this very moment, whether or not the visitor has played it. */
async function sceneNow() {
  const stored = scene();
  const { sliders, run } = playOf((await runner.sandbox.askForPlay()) ?? stored);
  return { ...stored, sliders, run: run ?? stored.run };
}

function showMarkup() {
  say('markup', tagOf(readAttributes(form)));
}

function showRun({ run, replaying, desync }) {
  find('run-tools').hidden = !run;
  const isShared = run && run === entry.original.run && entry.content.code === entry.original.code;
  say('run-state', replaying ? 'Replay' : isShared ? 'The shared moment' : '');
  const differs = `Under this code, the run differs from ${desync} s on.`;
  say('desync', Number.isFinite(desync) ? differs : '');
}

function showLibrary() {
  chooser.show(entry);
  find('delete').hidden = Boolean(entry.starter);
  const { failure } = everyTab;
  const advice = 'Copy a link or download the page before you leave.';
  say('unsaved', failure ? `Some of your work is not saved, because ${failure}. ${advice}` : '');
}

/** Says what came of a button, which may be at the window's very edge. */
function tell(text) {
  find('taken').textContent = text;
  find('taken').scrollIntoView({ block: 'nearest' });
}

function clearMessages() {
  for (const id of ['notice', 'taken', 'removed']) say(id, '');
  find('link-text').hidden = true;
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

function save() {
  library.save(entry, content());
  lastOpen.set(entry.id);
  clearMessages();
  showLibrary();
}

function open(next, { isHeldBack = false } = {}) {
  if (entry) editorStates.set(entry, editor.state);
  entry = next;
  editor.open(entry.content.code, editorStates.get(entry));
  showAttributes(form, entry.content.attributes);
  lastOpen.set(entry.id);
  showLibrary();
  say('hint', entry.starter?.hint ?? LINK_HINT);
  showMarkup();
  clearTimeout(runTimer);
  runner.restart(entry.id, isHeldBack ? { ...scene(), code: '' } : scene());
}

function choose(next) {
  clearMessages();
  open(next);
}

function bringBack(backup) {
  choose(library.bringBack(backup));
}

function offerBack(text, backup) {
  if (!backup) return;
  const button = Object.assign(document.createElement('button'), {
    textContent: 'Bring it back',
    onclick: () => bringBack(backup),
  });
  find('removed').replaceChildren(`${text} `, button);
  find('removed').scrollIntoView({ block: 'nearest' });
}

/** Returns whether the address held a scene that could be opened. */
async function openLink() {
  const { hash } = location;
  if (!holdsScene(hash)) return false;
  // Every frame can read the address that the page had, and a reload must bring back later edits.
  history.replaceState(null, '', location.href.split('#')[0]);
  try {
    open(library.takeLink(await fromFragment(hash)));
    return true;
  } catch ({ message }) {
    notify(`This link cannot be opened, because ${message}.`);
    return false;
  }
}

async function openRun(file) {
  try {
    const run = (await file.text()).trim();
    showAttributes(form, attributesFor(run, readAttributes(form)));
    library.savePlay(entry, { ...library.playOf(entry), run });
    save();
    restart();
    tell(`Opened ${file.name}.`);
  } catch ({ message }) {
    tell(`${file.name} cannot be opened. ${message.replace('<game-canvas>: ', '')}`);
  }
}

/** `take` is given the page, unless that would be blank. */
async function takePage(take) {
  const now = await sceneNow();
  const error = findSyntaxError(now.code);
  if (error) return tell(`The page would not run. Mend line ${error.line} first: ${error.text}`);
  const { box, isSimulation } = runner.sandbox;
  const run = isSimulation && hasMoves(now.run) ? now.run : null;
  tell(await take(standalonePage({ ...now, run }, box), Boolean(run)));
}

async function start() {
  find('unbuilt').remove();
  find('auto-run').checked = autoRun.get() !== 'off';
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
  restart() {
    library.savePlay(entry, { ...library.playOf(entry), run: null });
    clearMessages();
    showLibrary();
    restart();
  },
  reset() {
    const backup = library.reset(entry);
    editor.replace(entry.original, readAttributes(form));
    offerBack('Your changes are put aside.', backup);
  },
  delete() {
    const name = library.nameOf(entry);
    const backup = library.delete(entry);
    choose(library.entries[0]);
    offerBack(`“${name}” is deleted.`, backup);
    find('removed').lastChild.focus();
  },
  undo: () => editor.undo(),
  step: () => runner.sandbox.send({ type: 'step' }),
  stall: () => runner.sandbox.send({ type: 'stall' }),
  watch() {
    clearMessages();
    runner.sandbox.send({ type: 'watch' });
  },
  'take-over'() {
    clearMessages();
    runner.sandbox.focus();
    runner.sandbox.send({ type: 'takeOver' });
  },
  'download-run': async () => tell(downloadRun((await sceneNow()).run)),
  'open-run': () => find('run-file').click(),
  download: () => takePage(downloadPage),
  copy: () => takePage(copyPage),
  link: async () => tell(await copyLink(await sceneNow(), find('link-text'))),
};
for (const [id, action] of Object.entries(actions)) find(id).addEventListener('click', action);

find('run-file').addEventListener('change', async ({ target }) => {
  if (target.files[0]) await openRun(target.files[0]);
  target.value = '';
});
find('auto-run').addEventListener('change', ({ target }) => {
  autoRun.set(target.checked ? null : 'off');
  clearTimeout(runTimer);
});
window.addEventListener('storage', ({ storageArea, key, newValue }) => {
  if (storageArea !== localStorage || !key || !entry) return;
  const changed = isOfKind(key, 'draft') && library.takeDraft(key, newValue);
  // The other tab may have made room.
  everyTab.retry();
  if (!library.entries.includes(entry)) {
    choose(library.entries[0]);
    say('removed', 'Another tab has deleted the scene that was open. It is under Bring back.');
  }
  showLibrary();
  if (changed !== entry) return;
  // Saving it again could undo the other tab's next keystroke.
  editor.replace(entry.content, readAttributes(form), { isSilent: true });
  showAttributes(form, entry.content.attributes);
  clearTimeout(runTimer);
  runTimer = setTimeout(restart, TYPING_PAUSE_MS);
});
window.addEventListener('hashchange', () => {
  clearMessages();
  openLink();
});
window.addEventListener('beforeunload', (event) => {
  everyTab.retry();
  if (everyTab.failure) event.preventDefault();
});
start();
