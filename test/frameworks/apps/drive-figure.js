/** Renders an app's figure with scenes that log what happens to them. */
export class Figure {
  log = [];
  news = [];
  updates = 0;
  #app;
  #target;
  #mounted;
  #sources = {};
  #report = (news) => void this.news.push(news);
  #makers = {
    object: () => this.makeScene('object'),
    function: () => () => this.makeScene('function'),
    promise: () => Promise.resolve(this.makeScene('promise')),
    failing: () => () => Promise.reject(new Error('No such level')),
  };

  constructor(app, target) {
    this.#app = app;
    this.#target = target;
  }

  get game() {
    return this.#target.querySelector('game-canvas');
  }

  makeScene(name) {
    this.log.push(`made ${name}`);
    return {
      update: () => (this.updates += 1),
      dispose: () => this.log.push(`disposed of ${name}`),
    };
  }

  /** `scene` names a kind of value. Each kind is the same value on every render. */
  async show({ scene: kind, ...settings }) {
    const scene = kind && (this.#sources[kind] ??= this.#makers[kind]());
    this.#mounted ??= this.#app.mountFigure(this.#target);
    await this.#mounted.set({ ...settings, scene, report: this.#report });
    // The manual clock has the timers, so a task of another kind lets promises settle.
    await scheduler.postTask(() => {});
  }

  addImage() {
    const src = document.createElement('canvas').toDataURL();
    this.game.append(Object.assign(new Image(), { slot: 'assets', src }));
    return new Promise((resolve) => this.game.addEventListener('progress', () => resolve()));
  }

  unmount() {
    return this.#mounted.unmount();
  }
}
