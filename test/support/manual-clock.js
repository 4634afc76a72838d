const REPLACED = ['requestAnimationFrame', 'cancelAnimationFrame', 'setTimeout', 'clearTimeout'];

/** Takes over a window's frames, timers and `performance.now()`. Times are in milliseconds. */
export class ManualClock {
  now = 1000;
  #window;
  #originals;
  #frames = new Map();
  #timers = new Map();
  #lastId = 0;

  constructor(window) {
    this.#window = window;
    this.#originals = Object.fromEntries(REPLACED.map((name) => [name, window[name]]));
    const add = (queue, entry) => {
      queue.set(++this.#lastId, entry);
      return this.#lastId;
    };
    window.requestAnimationFrame = (callback) => add(this.#frames, callback);
    window.cancelAnimationFrame = (id) => this.#frames.delete(id);
    window.setTimeout = (callback, delay = 0) =>
      add(this.#timers, { callback, due: this.now + delay });
    window.clearTimeout = (id) => this.#timers.delete(id);
    window.performance.now = () => this.now;
  }

  get pendingFrames() {
    return this.#frames.size;
  }

  get pendingTimers() {
    return this.#timers.size;
  }

  /** Lets time pass with nothing running, as a stall or a slow listener does. */
  spend(milliseconds) {
    this.now += milliseconds;
  }

  refreshAt(timestamp) {
    this.now = timestamp;
    for (const [id, callback] of [...this.#frames]) {
      if (this.#frames.delete(id)) callback(timestamp);
    }
  }

  refresh(count = 1, hz = 60) {
    for (let done = 0; done < count; done += 1) this.refreshAt(this.now + 1000 / hz);
  }

  run(seconds, hz = 60) {
    this.refresh(Math.round(seconds * hz), hz);
  }

  /** Runs timers, and no frames. `throttle` is the least time between two, as in a hidden tab. */
  runTimers(seconds, throttle = 0) {
    const end = this.now + 1000 * seconds;
    for (;;) {
      const [next] = [...this.#timers].sort(([, a], [, b]) => a.due - b.due);
      if (!next) break;
      const [id, { callback, due }] = next;
      const time = Math.max(due, this.now + throttle);
      if (time > end) break;
      this.now = time;
      this.#timers.delete(id);
      callback();
    }
    this.now = Math.max(this.now, end);
  }

  /** Gives the window its real timers back, for libraries that wait on them. */
  releaseTimers() {
    const { setTimeout, clearTimeout } = this.#originals;
    Object.assign(this.#window, { setTimeout, clearTimeout });
  }

  restore() {
    Object.assign(this.#window, this.#originals);
    delete this.#window.performance.now;
  }
}
