import { isSameSize, type Size } from '../core/geometry.js';
import { warn } from '../core/warn.js';
import { withoutEdges } from '../run/input/input-frame.js';
import { ParamReads, type Params } from '../run/params.js';
import type { EventKind } from '../run/random.js';
import type { StepInput } from '../run/run-record.js';
import { Run, type RunScene } from '../run/run.js';
import { FrameEvent } from './events.js';
import type { LocalPlayer } from './local-player.js';
import type { SimulationSettings } from './player.js';
import { setupOutcomes, type SetupOutcome } from './scene.js';
import type { OpenDetail } from './stage.js';

/** What a run is given besides input. It is the same object for as long as nothing in it changes. */
export interface Environment {
  readonly size: Size;
  readonly params: Params;
}

/** Sends a run's events to the scene. There is one for each scene. */
export class SceneDriver implements RunScene<Environment> {
  readonly run: Run<Environment>;
  readonly reads = new ParamReads();
  settings: SimulationSettings;
  /** Whether the events that it sends lead to another moment. */
  isSeeking = false;
  failure: SetupOutcome['failure'];
  /** Null before the first `setup`. */
  wasSetupHeard: boolean | null = null;
  readonly #player: LocalPlayer;
  #readsState = false;
  #hasWarnedOfNoSetup = false;
  #stepsSinceDraw = 0;
  #forDraw: { recorded: Params; present: Params; mixed: Params } | null = null;

  constructor(player: LocalPlayer, settings: SimulationSettings, environment: Environment) {
    this.#player = player;
    this.settings = settings;
    this.run = new Run(this, environment);
  }

  /** Under `no-clear`, the picture is part of the state, so each step is drawn, and nothing else is. */
  get drawsEveryStep(): boolean {
    return this.#player.surface.layout?.noClear ?? false;
  }

  get mayCheckpoint(): boolean {
    return this.#readsState && !this.drawsEveryStep;
  }

  setup(stepInput: StepInput<Environment>): void {
    this.#stepsSinceDraw = 0;
    if (this.drawsEveryStep) this.#resetContext({ keepPicture: false });
    const event = new FrameEvent('setup', this.#detailOf('setup', 0, 1, stepInput));
    const outcome: SetupOutcome = { wasCalled: false };
    setupOutcomes.set(event, outcome);
    this.#send(event);
    this.run.state = outcome.state;
    this.failure = outcome.failure;
    this.wasSetupHeard = outcome.wasCalled || this.settings.setupListener === 'yes';
    if (this.drawsEveryStep && !this.failure) this.#drawStep(stepInput, 0);
  }

  runStep(stepInput: StepInput<Environment>): void {
    const dt = 1 / this.settings.fps;
    if (!this.isSeeking) this.#stepsSinceDraw += 1;
    const event = new FrameEvent('update', this.#detailOf('update', dt, 1, stepInput));
    if (!this.#readsState && this.run.state !== undefined) this.#watchState(event);
    this.#send(event);
    if (this.drawsEveryStep && this.run.isValid) this.#drawStep(stepInput, dt);
  }

  /** The draw of a frame. */
  draw(alpha: number): void {
    if (this.drawsEveryStep) return;
    const { input } = this.#player;
    const { still, exporting } = this.#player.conditions;
    const dt = this.#stepsSinceDraw / this.settings.fps;
    this.#stepsSinceDraw = 0;
    const detail = this.#detailOf('draw', dt, alpha, this.run.inputAt(this.run.step));
    // So that a paused figure can follow the pointer.
    if (still && !exporting) detail.input = input.state;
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
    this.reads.reader = event.type as EventKind;
    this.#player.host.element.dispatchEvent(event);
    this.reads.reader = null;
  }

  /** In a replay, `draw` agrees with the updates about what they read. All else is as it is now. */
  #paramsForDraw(recorded: Params): Params {
    const { environment, step, record } = this.run;
    const present = environment.params;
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

  #drawStep(stepInput: StepInput<Environment>, dt: number): void {
    if (!this.#player.surface.ctx) return;
    this.#send(new FrameEvent('draw', this.#detailOf('draw', dt, 1, stepInput)));
    this.#resetContext({ keepPicture: true });
  }

  #resetContext({ keepPicture }: { keepPicture: boolean }): void {
    const { surface } = this.#player;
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

  #detailOf(
    type: EventKind,
    dt: number,
    alpha: number,
    stepInput: StepInput<Environment>,
  ): OpenDetail {
    const { step, state } = this.run;
    const { fps } = this.settings;
    const isUpdate = type === 'update';
    const input = this.#player.input.viewOf({
      frame: isUpdate ? stepInput.frame : withoutEdges(stepInput.frame),
      dt: isUpdate ? dt : 0,
      secondsHeld: (key) =>
        (step - (stepInput.heldSince[stepInput.frame.held.indexOf(key)] ?? step)) / fps,
    });
    const detail = this.#player.stage.detailOf(
      type,
      dt,
      { time: step / fps, frame: step },
      alpha,
      input,
    );
    detail.state = state;
    detail.seeking = this.isSeeking;
    const { params } = stepInput.environment;
    detail.params = this.reads.watch(type === 'draw' ? this.#paramsForDraw(params) : params);
    if (type !== 'draw' && !isSameSize(detail, stepInput.environment.size)) {
      const { width, height } = stepInput.environment.size;
      Object.assign(detail, { width, height, view: { x: 0, y: 0, width, height } });
    }
    return detail;
  }
}
