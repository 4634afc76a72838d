import { framePage } from './html.js';

/** The frame in which the visitor's code runs, with no access to this page. */
export class Sandbox {
  #holder;
  #frame;
  #loaded;
  #attributes;

  /** `handlers` has a function for each type of message that bridge.js sends. */
  constructor(holder, handlers) {
    this.#holder = holder;
    window.addEventListener('message', ({ source, data }) => {
      const isFromScene = source && source === this.#frame?.contentWindow;
      if (isFromScene && Object.hasOwn(handlers, data?.type)) handlers[data.type](data);
    });
  }

  get box() {
    return { width: this.#frame.clientWidth, height: this.#frame.clientHeight };
  }

  /** A new frame ends all that the last run started, and adds nothing to the Back button. */
  run(scene) {
    const frame = document.createElement('iframe');
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.title = 'The running scene';
    frame.srcdoc = framePage(scene);
    this.#frame = frame;
    this.#attributes = { ...scene.attributes };
    this.#loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
    this.#holder.replaceChildren(frame);
  }

  async send(command) {
    const frame = this.#frame;
    await this.#loaded;
    // A sandboxed frame has no origin that could be named.
    frame.contentWindow?.postMessage(command, '*');
  }

  /** Sends only what has changed, so that an attribute set by the scene's code stays. */
  setAttributes(attributes) {
    for (const name of Object.keys({ ...this.#attributes, ...attributes })) {
      if (attributes[name] === this.#attributes[name]) continue;
      this.send({ type: 'attribute', name, value: attributes[name] ?? null });
    }
    this.#attributes = { ...attributes };
  }

  /** Takes note of a change that the scene has made itself. */
  notePaused(paused) {
    if (paused) this.#attributes.paused = '';
    else delete this.#attributes.paused;
  }
}
