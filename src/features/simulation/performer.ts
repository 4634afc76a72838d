import type { Conditions } from '../../core/activity.js';
import { isSameSize, type Size } from '../../core/geometry.js';
import { FrameEvent, type Params } from '../../player/events.js';
import type { FrameType, OpenDetail, Stage } from '../../player/stage.js';
import type { Surface } from '../../player/surface.js';
import { warn } from '../../player/warn.js';
import type { InputState } from '../input/state/input-state.js';
import { withoutEdges } from '../input/state/seen.js';
import { setupOutcomes, type SetupOutcome } from '../scene/run/setup.js';
import { ParamReads } from './run/param-reads.js';
import type { Given } from './run/run-record.js';
import { Run, type Cast } from './run/run.js';
import type { SimulationSettings } from './settings.js';

/** What a run is given besides input. It is the same object for as long as nothing in it changes. */
export interface Outside {
  readonly size: Size;
  readonly params: Params;
}

export interface PerformerHost {
  readonly target: EventTarget;
  readonly stage: Stage;
  readonly surface: Surface;
  readonly input: InputState;
  /** Those of the player, but for a seek. */
  conditions(): Conditions;
}

/** Sends a run's events to the scene. There is one for each scene. */
export class Performer implements Cast<Outside> {
  readonly run: Run<Outside>;
  readonly reads = new ParamReads();
  settings: SimulationSettings;
  /** Whether the events that it sends lead to another moment. */
  isSeeking = false;
  failure: SetupOutcome['failure'];
  /** Null before the first `setup`. */
  wasSetupHeard: boolean | null = null;
  readonly #host: PerformerHost;
  #readsState = false;
  #hasWarnedOfNoSetup = false;
  #stepsSinceDraw = 0;
  #forDraw: { recorded: Params; present: Params; mixed: Params } | null = null;

  constructor(host: PerformerHost, settings: SimulationSettings, outside: Outside) {
    this.#host = host;
    this.settings = settings;
    this.run = new Run(this, outside);
  }

  /** Under `no-clear`, the picture is part of the state, so each step is drawn, and nothing else is. */
  get drawsEveryStep(): boolean {
    return this.#host.surface.layout?.noClear ?? false;
  }

  get mayCheckpoint(): boolean {
    return this.#readsState && !this.drawsEveryStep;
  }

  setup(given: Given<Outside>): void {
    this.#stepsSinceDraw = 0;
    if (this.drawsEveryStep) this.#resetContext({ keepPicture: false });
    const event = new FrameEvent('setup', this.#detailOf('setup', 0, 1, given));
    const outcome: SetupOutcome = { wasCalled: false };
    setupOutcomes.set(event, outcome);
    this.#send(event);
    this.run.state = outcome.state;
    this.failure = outcome.failure;
    this.wasSetupHeard = outcome.wasCalled || this.settings.setupListener === 'yes';
    if (this.drawsEveryStep && !this.failure) this.#drawStep(given, 0);
  }

  update(_step: number, given: Given<Outside>): void {
    const dt = 1 / this.settings.fps;
    if (!this.isSeeking) this.#stepsSinceDraw += 1;
    const event = new FrameEvent('update', this.#detailOf('update', dt, 1, given));
    if (!this.#readsState && this.run.state !== undefined) this.#watchState(event);
    this.#send(event);
    if (this.drawsEveryStep && this.run.isValid) this.#drawStep(given, dt);
  }

  /** The draw of a frame. */
  draw(alpha: number): void {
    if (this.drawsEveryStep) return;
    const { input } = this.#host;
    const { still, borrowed } = this.#host.conditions();
    const dt = this.#stepsSinceDraw / this.settings.fps;
    this.#stepsSinceDraw = 0;
    const detail = this.#detailOf('draw', dt, alpha, this.run.givenAt(this.run.step));
    // So that a paused figure can follow the pointer.
    if (still && !borrowed) detail.input = input.state;
    this.#send(new FrameEvent('draw', detail));
  }

  onDifference(path: string, step: number): void {
    warn(
      `The simulation came out differently when it came to frame ${step} again, first at ${path}. ` +
        'The usual causes are Math.random() in place of event.random(), reading the clock, ' +
        'state that is kept outside what setup returns or is changed in draw, and a kept reference into the state.',
    );
  }

  /** Call when the run is about to go back. */
  checkWayBack(): void {
    const isUnheard = this.wasSetupHeard === false && this.settings.setupListener === 'no';
    if (!isUnheard || this.#hasWarnedOfNoSetup) return;
    this.#hasWarnedOfNoSetup = true;
    warn(
      'simulation cannot go back, as nothing hears setup. Make the state in a setup method or listener.',
    );
  }

  #send(event: FrameEvent): void {
    this.reads.reader = event.type as FrameType;
    this.#host.target.dispatchEvent(event);
    this.reads.reader = null;
  }

  /** In a replay, `draw` agrees with the updates about what they read. All else is as it is now. */
  #paramsForDraw(recorded: Params): Params {
    const { outside, step, record } = this.run;
    const present = outside.params;
    if (recorded === present || (step >= record.end && !this.drawsEveryStep)) return present;
    if (this.#forDraw?.recorded !== recorded || this.#forDraw.present !== present) {
      const isUpdates = ([name]: [string, unknown]): boolean =>
        this.reads.isReadBy('update', [name]);
      const entries = [
        ...Object.entries(present).filter((entry) => !isUpdates(entry)),
        ...Object.entries(recorded).filter(isUpdates),
      ];
      this.#forDraw = { recorded, present, mixed: Object.freeze(Object.fromEntries(entries)) };
    }
    return this.#forDraw.mixed;
  }

  #drawStep(given: Given<Outside>, dt: number): void {
    if (!this.#host.surface.ctx) return;
    this.#send(new FrameEvent('draw', this.#detailOf('draw', dt, 1, given)));
    this.#resetContext({ keepPicture: true });
  }

  #resetContext({ keepPicture }: { keepPicture: boolean }): void {
    const { surface } = this.#host;
    if (surface.layout) surface.prepare(surface.layout, keepPicture);
  }

  /** A scene that keeps its state by another name would go on with the old one after a checkpoint. */
  #watchState(event: FrameEvent): void {
    const { state } = event;
    const get = (): unknown => {
      this.#readsState = true;
      return state;
    };
    for (const holder of [event, event.detail]) Object.defineProperty(holder, 'state', { get });
  }

  #detailOf(type: FrameType, dt: number, alpha: number, given: Given<Outside>): OpenDetail {
    const { step, state } = this.run;
    const { fps } = this.settings;
    const isUpdate = type === 'update';
    const input = this.#host.input.viewOf({
      seen: isUpdate ? given.seen : withoutEdges(given.seen),
      dt: isUpdate ? dt : 0,
      secondsHeld: (key) => (step - (given.heldSince[given.seen.held.indexOf(key)] ?? step)) / fps,
    });
    const detail = this.#host.stage.detailOf(
      type,
      dt,
      { time: step / fps, frame: step },
      alpha,
      input,
    );
    detail.state = state;
    detail.seeking = this.isSeeking;
    const { params } = given.outside;
    detail.params = this.reads.watch(type === 'draw' ? this.#paramsForDraw(params) : params);
    if (type !== 'draw' && !isSameSize(detail, given.outside.size)) {
      const { width, height } = given.outside.size;
      Object.assign(detail, { width, height, view: { x: 0, y: 0, width, height } });
    }
    return detail;
  }
}
