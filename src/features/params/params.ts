import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';
import { listen, type HostWindow, type Stop } from '../../element/page/listen.js';
import { onPoll } from '../../element/page/poll.js';
import { Watch } from '../../element/page/watch.js';
import { nextTask } from '../../engine/frame-clock.js';
import { NO_PARAMS, type PlayerSettings } from '../../engine/player.js';
import { changedNames } from '../../run/params.js';
import { CssSource } from './css-source.js';
import { FormSource } from './form-source.js';
import { dataOf, valueOf, type Entries } from './values.js';

/** One entry of `params-from`. */
export interface Source {
  read(): Entries;
  /** Calls back when the visitor has changed what it reads, which cannot wait for the poll. */
  watch?(window: HostWindow, onChange: () => void): Stop[];
  dispose?(): void;
}

/** Gathers `event.params` from `data-*`, and from what `params-from` lists. */
export class ParamsFeature implements Feature {
  static readonly attributes = ['params-from'];
  readonly #director: Director;
  readonly #watch: Watch;
  /** Nothing tells of a value that a script sets, or of a style that comes to apply. */
  readonly #poll: Watch;
  /** In the order in which they win over one another. */
  #sources = new Map<string, Source>();
  #params = NO_PARAMS;
  #isOutdated = false;
  #wasAsleep = false;

  /** `data-*` may come at any time, and only an observer can tell. */
  static isUsed(): boolean {
    return true;
  }

  constructor(director: Director) {
    this.#director = director;
    this.#watch = new Watch(director.element, (window) => this.#watchAll(window));
    this.#poll = new Watch(director.element, (window) => [onPoll(window, () => this.#read())], {
      enabled: false,
    });
  }

  readAttributes(): void {
    const { element, tree } = this.#director;
    const entries = this.#director.element.paramsFrom;
    const sourceOf = (entry: string): Source =>
      this.#sources.get(entry) ??
      (entry.startsWith('#')
        ? new FormSource(element, entry.slice(1))
        : new CssSource(tree, entry));
    const ordered = ['#', '-'].flatMap((start) =>
      entries.filter((entry) => entry.startsWith(start)),
    );
    for (const [entry, source] of this.#sources) if (!entries.includes(entry)) source.dispose?.();
    this.#sources = new Map(ordered.map((entry) => [entry, sourceOf(entry)]));
    if (this.#director.connected) this.#watch.restart();
  }

  adjust(settings: PlayerSettings): PlayerSettings {
    return this.#params === NO_PARAMS ? settings : { ...settings, params: this.#params };
  }

  synced(): void {
    const isAsleep = this.#director.isHeld('asleep');
    const hasWoken = this.#wasAsleep && !isAsleep;
    this.#wasAsleep = isAsleep;
    this.#poll.enabled = !isAsleep && this.#sources.size > 0;
    if (hasWoken) this.#read();
  }

  willShoot(): void {
    this.#read();
  }

  drawWasRequested(): void {
    this.#read();
  }

  #watchAll(window: HostWindow): Stop[] {
    const director = this.#director;
    const { element } = director;
    const readsCss = [...this.#sources.values()].some((source) => source instanceof CssSource);
    const observer = new window.MutationObserver((records) => {
      const isData = records.some(({ attributeName }) => attributeName?.startsWith('data-'));
      // A scene may read `dataset` itself, and find a change that makes none here.
      if (isData) director.player.requestDraw();
      if (isData || readsCss) this.#read();
    });
    observer.observe(element, { attributes: true });
    const stops = [() => observer.disconnect()];
    if (this.#sources.size === 0) {
      this.#read();
      return stops;
    }
    const readSoon = (): void => this.#readSoon();
    readSoon();
    return [
      ...stops,
      ...[...this.#sources.values()].flatMap((source) => source.watch?.(window, readSoon) ?? []),
      // A form or a style sheet may come later in the page, and the first frames need it.
      listen(window.document, 'readystatechange', readSoon),
      director.onBeforeFrame(() => this.#isOutdated && this.#read()),
    ];
  }

  /** Not before the event is over: a form has yet to be reset, and a framework may refuse the edit. */
  #readSoon(): void {
    if (this.#isOutdated) return;
    this.#isOutdated = true;
    void nextTask().then(() => this.#isOutdated && this.#read());
  }

  #read(): void {
    const director = this.#director;
    this.#isOutdated = false;
    const values = Object.fromEntries([
      ...dataOf(director.element).map(([name, text]) => [name, valueOf(text)] as const),
      ...[...this.#sources.values()].flatMap((source) => [...source.read()]),
    ]);
    if (changedNames(this.#params.values, values).length === 0) return;
    this.#params = { version: this.#params.version + 1, values: Object.freeze(values) };
    director.player.requestDraw();
    director.sync();
  }
}
