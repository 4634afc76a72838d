// "npm run build" bundles this, and all that it imports, into ../bundle.js.
import { Editor } from './editor.js';
import { readAttributes, showAttributes } from './form.js';
import { standalonePage, tagOf } from './html.js';
import { Problems } from './problems.js';
import { Sandbox } from './sandbox.js';
import { STARTERS } from './starters.js';
import { copyPage, downloadPage } from './take-away.js';

const TYPING_PAUSE_MS = 700;
/** The element reads these when it opens its context, so a change needs a new run. */
const READ_ONCE = ['will-read-frequently', 'color-space'];

const find = (id) => document.getElementById(id);
const form = find('attributes');
/** What the visitor has made of each starter that they have left. */
const drafts = new Map();
let starter;
let runTimer;
let attributeTimer;

const editor = new Editor(find('editor'), () => {
  clearTimeout(runTimer);
  if (find('auto-run').checked) runTimer = setTimeout(run, TYPING_PAUSE_MS);
});
const problems = new Problems(find('problems'), (line) => editor.selectLine(line));
const sandbox = new Sandbox(find('frame'), {
  problem: (problem) => problems.add(problem),
  status({ measuredFps, frame, time }) {
    find('measured').textContent = measuredFps;
    find('updates').textContent = frame;
    find('time').textContent = Number(time).toFixed(1);
  },
  paused({ paused }) {
    form.elements.paused.checked = paused;
    sandbox.notePaused(paused);
    showMarkup();
  },
});

const scene = () => ({ title: starter.title, code: editor.code, attributes: readAttributes(form) });
const page = () => standalonePage(scene(), sandbox.box);

function showMarkup() {
  find('markup').textContent = tagOf(readAttributes(form));
  find('taken').textContent = '';
}

function run() {
  clearTimeout(runTimer);
  problems.clear();
  showMarkup();
  sandbox.run(scene());
}

function openStarter(next) {
  if (starter) drafts.set(starter, { state: editor.state, attributes: readAttributes(form) });
  starter = next;
  const draft = drafts.get(starter);
  editor.state = draft?.state ?? editor.newState(starter.code);
  showAttributes(form, (draft ?? starter).attributes);
  find('hint').textContent = starter.hint;
  run();
}

function resetStarter() {
  editor.replace(starter.code);
  showAttributes(form, starter.attributes);
  run();
}

function applyAttributes() {
  clearTimeout(attributeTimer);
  sandbox.setAttributes(readAttributes(form));
}

// Text waits for a pause, because half a word would give a warning.
form.addEventListener('input', () => {
  showMarkup();
  clearTimeout(attributeTimer);
  attributeTimer = setTimeout(applyAttributes, TYPING_PAUSE_MS);
});
form.addEventListener('change', ({ target }) => {
  if (READ_ONCE.includes(target.name)) run();
  else applyAttributes();
});

document.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  run();
});

const actions = {
  run,
  reset: resetStarter,
  step: () => sandbox.send({ type: 'step' }),
  stall: () => sandbox.send({ type: 'stall' }),
  download: () => (find('taken').textContent = downloadPage(page())),
  copy: async () => (find('taken').textContent = await copyPage(page())),
};
for (const [id, action] of Object.entries(actions)) find(id).addEventListener('click', action);

const chooser = find('starter');
chooser.append(...STARTERS.map(({ title }) => new Option(title)));
chooser.addEventListener('change', () => openStarter(STARTERS[chooser.selectedIndex]));
find('unbuilt').remove();
openStarter(STARTERS[0]);
