import { oneEvent } from '@open-wc/testing';
import { WHEN_READY } from '../../src/engine/export-hooks.ts';
import { held } from '../support/held.js';
import { afterTest, openFrame, rendered, replaceProperty } from '../support/page.js';

/** A page with the classic script, which alone has the runtime. Its workers and warnings are listed. */
export async function openScriptPage() {
  const { url, release } = held('html', {
    start: '<body style="margin: 0"><script src="/dist/game-canvas.min.js"></script>',
    end: '',
  });
  await release();
  const { contentWindow: view, contentDocument: page } = await openFrame({ src: url });
  const [workers, warnings, logged] = [[], [], []];
  view.Worker = class extends view.Worker {
    constructor(...args) {
      super(...args);
      workers.push(this);
    }
    terminate() {
      this.isTerminated = true;
      super.terminate();
    }
  };
  replaceProperty(view.console, 'warn', (message) => warnings.push(message));
  replaceProperty(view.console, 'error', (error) => logged.push(error));
  afterTest(() => workers.forEach((worker) => worker.terminate()));
  function mount(attributes) {
    page.body.insertAdjacentHTML('beforeend', `<game-canvas ${attributes}></game-canvas>`);
    return page.body.lastChild;
  }
  return { view, page, workers, warnings, logged, mount };
}

/** Runs probe.js, up to its first frame. `ask` runs a function beside the scene, and gives its result. */
export async function startProbe(attributes) {
  const opened = await openScriptPage();
  const game = opened.mount(`src="/test/worker/probe.js" ${attributes}`);
  async function ask(task, ...values) {
    await game[WHEN_READY]();
    // Not by a BroadcastChannel: it joins some time after it is made, and loses what is sent before.
    const place = opened.workers.at(-1) ?? opened.view;
    place.postMessage(`(probe) => (${task})(probe, ...${JSON.stringify(values)})`);
    return (await oneEvent(game, 'answer')).detail;
  }
  /** Runs refreshes, and returns what the scene has heard since the last call. */
  const refresh = (count = 1, hz = 60) =>
    ask(({ clock, log }, ...rest) => (clock.refresh(...rest), log.splice(0)), count, hz);
  await rendered();
  await refresh();
  return { ...opened, game, ask, refresh };
}

export const countOf = (log, type) => log.filter((entry) => entry.type === type).length;

export const PLACES = [
  ['on the page', ''],
  ['in a worker', 'worker'],
];
