import { readTime } from '../../core/parsers.js';
import { warn } from '../../core/warn.js';
import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';
import { nextTask } from '../../engine/frame-clock.js';
import type { KeptRun, RunControl } from '../../engine/player.js';
import { MOST_STEPS, type Environment, type RunData } from '../../run/record.js';
import { decodeRun, encodeRun } from '../../run/run-text.js';
import { SceneFeature } from './scene.js';

export interface ReplayOptions {
  /** The time to begin at. The default is 0. */
  readonly from?: number | string;
}

interface Call {
  /** What is named in the warning, if the scene proves to be no simulation. */
  readonly name?: string;
  /** What `saveRun()` gives meanwhile. */
  readonly data?: RunData;
  /** Where it leads, which `time` gives meanwhile. */
  readonly time?: number;
  run(control: RunControl): void;
}

/** Saves, loads and replays a simulation's run, and hands it from one scene to the next. */
export class Runs implements Feature {
  readonly #director: Director;
  /** The calls that wait for the scene, in their order. */
  #waiting: Call[] = [];
  /** That of the former scene, until the end of the task in which it was replaced. */
  #former: KeptRun | null = null;
  /** The seed before the awaited scene's function ran, which may take a new one from the clock. */
  #seedOfPage: string | null = null;

  constructor(director: Director) {
    this.#director = director;
  }

  save(): string {
    const { player } = this.#director;
    const waiting = this.#waiting.filter(({ data }) => data).at(-1)?.data;
    if (waiting) {
      const step = Math.round(Math.max(0, player.time) * waiting.fps);
      return encodeRun({ ...waiting, step: Math.min(step, MOST_STEPS) });
    }
    const { seed = '0', simulation } = this.#director.settings();
    if (!simulation)
      throw new DOMException(`<game-canvas>: ${noSimulation('saveRun()')}`, 'InvalidStateError');
    const kept = player.runControl?.kept;
    const environment = { size: player.layout.scene, params: {} };
    const data = kept?.data ?? blankRun(seed, simulation.fps, environment);
    return encodeRun({ ...data, step: Math.min(player.frame, kept?.savableUpTo ?? MOST_STEPS) });
  }

  load(text: unknown): void {
    const saved = decodeRun(text);
    const director = this.#director;
    const time = saved.step / saved.fps;
    const setAttributes = (): unknown =>
      Object.assign(director.element, { seed: saved.seed, fps: saved.fps });
    const run = (control: RunControl): void => {
      // Again, for a scene's function may have set a seed of its own.
      setAttributes();
      // Parameters that have yet to be read would count as changes to the run.
      director.features.tell('drawWasRequested');
      control.load({ data: saved, isLoaded: true, isReplaying: false, savableUpTo: MOST_STEPS });
    };
    setAttributes();
    director.jumpInTurn(time, () => {
      this.#former = null;
      director.features.tell('timeWasSet');
      this.#waiting = [];
      this.#whenSceneIsThere({ name: 'loadRun()', data: saved, time, run });
    });
  }

  replay(options: ReplayOptions | undefined): void {
    const director = this.#director;
    const from = readTime(options?.from ?? 0, 0, 'from');
    const mayPlay = this.#isSceneAwaited || director.player.runControl;
    director.jumpInTurn(from, () => {
      director.features.tell('timeWasSet');
      this.#whenSceneIsThere({ name: 'replay()', time: from, run: (control) => control.replay() });
    });
    if (mayPlay) director.element.play();
  }

  takeOver(): void {
    this.#director.inTurn(() => this.#whenSceneIsThere({ run: (control) => control.takeOver() }));
  }

  /** Call with the run of a scene that is being replaced. */
  offer(run: KeptRun): void {
    // Its checksums are of the old rules.
    const former = (this.#former = structuredClone({
      ...run,
      data: { ...run.data, checksums: [] },
    }));
    void nextTask().then(() => this.#former === former && (this.#former = null));
  }

  /** Call with the run of a scene that is made again, because its element is put back. */
  resume(run: KeptRun): void {
    const director = this.#director;
    const { seed } = run.data;
    const restoreSeed = (): void => {
      if (this.#seedOfPage === seed) director.element.seed = seed;
    };
    this.#whenSceneIsThere({ run: restoreSeed });
    this.timeWasSet();
  }

  timeWasSet(): void {
    const director = this.#director;
    const { time } = director.player;
    const former = this.#former;
    this.#former = null;
    if (!former && this.#waiting.length === 0) return;
    const run = (control: RunControl): void => {
      const { seed, simulation } = director.settings();
      if (former && former.data.seed === seed && former.data.fps === simulation?.fps)
        control.load(former);
    };
    this.#whenSceneIsThere({ data: former?.data, time, run });
  }

  willRestart(): void {
    this.#waiting = [];
  }

  synced(): void {
    if (this.#waiting.length === 0) return;
    if (this.#isSceneAwaited) return this.#noteSeed();
    for (const { name, time, run } of this.#waiting.splice(0)) {
      const control = this.#director.player.runControl;
      if (control) run(control);
      else if (name) warn(noSimulation(name));
      if (control && time !== undefined) this.#goTo(time);
    }
  }

  /** An element with neither a scene nor a listener is yet to be given one. */
  get #isSceneAwaited(): boolean {
    const director = this.#director;
    const { element } = director;
    if (director.isHeld('sceneless') || director.isHeld('failed')) return true;
    const isEmpty = element.src === null && !director.features.find(SceneFeature)?.value;
    const isHeard = ['update', 'draw'].some((type) => director.hasListener(type) === 'yes');
    return isEmpty && !isHeard && !element.simulation;
  }

  #noteSeed(): void {
    const { element, features } = this.#director;
    if (!features.find(SceneFeature)?.isMakingScene) this.#seedOfPage = String(element.seed);
  }

  /** The features have heard of this seek when it was asked for, and later calls count for more. */
  #goTo(time: number): void {
    const director = this.#director;
    director.player.seek(time);
    director.startTime = director.player.time;
  }

  #whenSceneIsThere(call: Call): void {
    this.#waiting.push(call);
    if (this.#isSceneAwaited && call.time !== undefined) this.#goTo(call.time);
    this.synced();
  }
}

function noSimulation(call: string): string {
  return `${call} needs a simulation. Give the scene a setup method, or write simulation on the tag.`;
}

function blankRun(seed: string, fps: number, environment: Environment): RunData {
  const input = new Uint8Array(0);
  return {
    seed,
    fps,
    end: 0,
    input,
    environments: [{ step: 0, environment }],
    paramNames: [],
    checksums: [],
  };
}
