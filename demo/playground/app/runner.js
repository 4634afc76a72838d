import { starting } from './notes.js';
import { Sandbox } from './sandbox.js';
import { findSyntaxError } from './script.js';

/** Decides how the visitor's code is run, and passes on its problems. */
export class Runner {
  sandbox;
  #problems;
  /** While the code does not parse, the last that did runs on, and its lines are out of date. */
  #hasSyntaxError = false;
  #isStarting = false;

  constructor(holder, problems, { status, paused, play, cannotSwap }) {
    this.#problems = problems;
    this.sandbox = new Sandbox(holder, {
      problem: (problem) => this.#hasSyntaxError || problems.add(problem),
      // The old code may have thrown again while the new was on its way.
      swapping: () => this.#hasSyntaxError || problems.clearForCode(),
      cannotSwap,
      play,
      status: (figures) => {
        this.#noteStarting(null);
        status(figures);
      },
      paused: (message) => {
        this.sandbox.notePaused(message.paused);
        paused(message.paused);
      },
    });
    window.addEventListener('pagehide', () => this.#noteStarting(null));
  }

  /** Starts from nothing, in a new frame. */
  restart(id, scene) {
    this.#problems.clear();
    this.#noteStarting(id);
    this.sandbox.run(this.#check(scene.code) ? scene : { ...scene, code: '' });
  }

  /** Runs edited code. A simulation keeps its moment. */
  run(id, scene) {
    if (!this.sandbox.canSwap && !findSyntaxError(scene.code)) return this.restart(id, scene);
    this.#problems.clearForCode();
    if (!this.#check(scene.code)) return;
    this.#noteStarting(id);
    this.sandbox.swap(scene.code);
  }

  setAttributes(attributes) {
    this.#problems.clearForAttributes(this.sandbox.setAttributes(attributes));
  }

  #check(code) {
    const error = findSyntaxError(code);
    this.#hasSyntaxError = error !== null;
    if (error) this.#problems.add(error);
    return !error;
  }

  /** The watchdog cannot stop everything, and a draft must not freeze the tab on every visit. */
  #noteStarting(id) {
    if (id !== null || this.#isStarting) starting.set(id);
    this.#isStarting = id !== null;
  }
}
