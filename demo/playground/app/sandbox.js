import { isPlay } from './format.js';
import { framePage, swapAddress } from './html.js';

/** A frame reports four times a second, unless it hangs. */
const LONGEST_SILENCE_MS = 5000;
const LONGEST_ANSWER_MS = 1000;

/** The frame in which the visitor's code runs, with no access to this page. */
export class Sandbox {
  #holder;
  #frame;
  #loaded;
  #attributes;
  #isSimulation = false;
  #runNumber = 0;
  #heardAt = -Infinity;
  #requests = 0;
  #answers = new Map();

  /** `handlers` has a function for each type of message that the scripts in frame/ send. */
  constructor(holder, handlers) {
    this.#holder = holder;
    window.addEventListener('message', ({ source, data }) => {
      const isFromScene = source && source === this.#frame?.contentWindow;
      if (!isFromScene) return;
      this.#heardAt = performance.now();
      if (data?.type === 'play') {
        // The scene's code can send anything.
        if (!isPlay(data)) return;
        this.#isSimulation = Boolean(data.run);
        this.#answers.get(data.request)?.(data);
      }
      if (Object.hasOwn(handlers, data?.type)) handlers[data.type](data);
    });
  }

  get box() {
    return { width: this.#frame.clientWidth, height: this.#frame.clientHeight };
  }

  get isSimulation() {
    return this.#isSimulation;
  }

  get canSwap() {
    return this.#isSimulation && performance.now() - this.#heardAt < LONGEST_SILENCE_MS;
  }

  /** A new frame ends all that the last run started, and adds nothing to the Back button. */
  run(scene) {
    const frame = document.createElement('iframe');
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.title = 'The running scene';
    frame.srcdoc = framePage(scene);
    this.#frame = frame;
    this.#attributes = { ...scene.attributes };
    this.#isSimulation = false;
    this.#runNumber = 0;
    this.#heardAt = -Infinity;
    this.#loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
    this.#holder.replaceChildren(frame);
  }

  /** Shows the present moment of a simulation under new code. */
  swap(code) {
    this.#runNumber += 1;
    this.send({ type: 'swap', address: swapAddress(code, this.#runNumber) });
  }

  /** The sliders and the run as they are now, or null from a frame that does not answer. */
  async askForPlay() {
    const request = (this.#requests += 1);
    const play = await new Promise((resolve) => {
      this.#answers.set(request, resolve);
      setTimeout(resolve, LONGEST_ANSWER_MS, null);
      this.send({ type: 'report', request });
    });
    this.#answers.delete(request);
    return play;
  }

  focus() {
    this.#frame.focus();
  }

  async send(command) {
    const frame = this.#frame;
    await this.#loaded;
    // A sandboxed frame has no origin that could be named.
    frame.contentWindow?.postMessage(command, '*');
  }

  /** Sends only what has changed, so that an attribute set by the scene's code stays. Returns those names. */
  setAttributes(attributes) {
    const changed = Object.keys({ ...this.#attributes, ...attributes }).filter(
      (name) => attributes[name] !== this.#attributes[name],
    );
    for (const name of changed)
      this.send({ type: 'attribute', name, value: attributes[name] ?? null });
    this.#attributes = { ...attributes };
    return changed;
  }

  /** Takes note of a change that the scene has made itself. */
  notePaused(paused) {
    if (paused) this.#attributes.paused = '';
    else delete this.#attributes.paused;
  }
}
