import { isSameRect, isSameSize, type Rect } from '../core/geometry.js';
import { warn } from '../core/warn.js';
import type { Fingerprint } from '../run/checkpoints.js';
import { describeFault, NO_WAY_BACK, type Fault } from '../run/faults.js';
import { isSameData, withoutEdges } from '../run/input/input-frame.js';
import { withParamsOf, type Params } from '../run/params.js';
import type { EventKind, Random } from '../run/random.js';
import type { Environment } from '../run/record.js';
import { Run, type RunScene, type StepDetail } from '../run/run.js';
import { Scrubber, type CheckedScene } from '../run/scrubber.js';
import { SkewedClock } from '../run/skewed-clock.js';
import { DrawWatch } from './draw-watch.js';
import { FrameEvent } from './events.js';
import { hashOfDraw } from './fingerprint.js';
import type { LocalPlayer } from './local-player.js';
import { NO_PARAMS, type SimulationSettings } from './player.js';
import { setupOutcomes, trialEvents, type SetupOutcome } from './scene.js';
import type { Context } from './surface.js';

/** All that a draw is given besides the state. It is the same object for as long as it is the same. */
interface Look extends Environment {
  readonly view: Rect;
}

/** Sends a run's events to the scene. There is one for each scene. */
export class SceneDriver implements RunScene, CheckedScene<Look> {
  readonly run: Run;
  readonly scrubber: Scrubber<Look>;
  readonly drawWatch: DrawWatch<Look>;
  isClockSkewed = false;
  failure: SetupOutcome['failure'];
  /** Null before the first `setup`. */
  wasSetupHeard: boolean | null = null;
  /** False once it has proved to lack a way back. */
  canGoBack = true;
  readonly #player: LocalPlayer;
  #hasReported = false;
  #stepsSinceDraw = 0;
  readonly #skewedClock = new SkewedClock();
  #look: { recorded: Params; present: Params; look: Look } | null = null;
  /** Under `no-clear`, that of the present step, if it was wanted. */
  #keptPicture: Fingerprint<Look> | null = null;

  constructor(player: LocalPlayer, fps: number, environment: Environment) {
    const { input, random } = player;
    this.#player = player;
    this.run = new Run(this, { fps, input, random: random as Random, environment });
    this.scrubber = new Scrubber(this.run, this);
    this.drawWatch = new DrawWatch(this.run, this.scrubber, this);
  }

  /** Under `no-clear`, the picture is part of the state, so each step is drawn, and nothing else is. */
  get drawsEveryStep(): boolean {
    return this.#player.surface.layout?.noClear ?? false;
  }

  get mayUseCopies(): boolean {
    return !this.drawsEveryStep && this.#player.surface.ctx !== null;
  }

  runSetup(): void {
    const { run } = this;
    const { host, settings } = this.#player;
    const { scene, setupListener } = settings.simulation as SimulationSettings;
    if (settings.isFollowing) run.isLive = false;
    this.#stepsSinceDraw = 0;
    this.drawWatch.forgetGap();
    if (this.drawsEveryStep) this.#resetContext({ keepPicture: false });
    // When its function was first called, nobody knew that its random numbers would have to repeat.
    const isUsed = this.wasSetupHeard !== null || scene?.tookChance;
    if (isUsed && scene?.isRemakable && !scene.hasSetup && setupListener !== 'yes')
      this.#during('setup', () => host.remakeScene());
    const event = this.#eventOf('setup', run.detailOf('setup'));
    const outcome: SetupOutcome = { wasCalled: false };
    setupOutcomes.set(event, outcome);
    this.#send(event);
    run.state = outcome.state;
    this.failure = outcome.failure;
    this.wasSetupHeard = outcome.wasCalled || setupListener === 'yes';
    if (this.drawsEveryStep && !this.failure) this.#drawStep(0);
  }

  runUpdate(): void {
    const { run } = this;
    if (!run.isSeeking) this.#stepsSinceDraw += 1;
    this.#send(this.#eventOf('update', run.detailOf('update')), run.isOnTrial);
    if (this.drawsEveryStep && run.isValid) this.#drawStep(1 / run.fps);
  }

  onHistoryChange(step: number): void {
    this.scrubber.forgetFrom(step);
  }

  /** The draw of a frame. Returns false if the step has proved wrong, and has to be sought again. */
  draw(alpha: number): boolean {
    if (this.drawsEveryStep) return true;
    const { run, drawWatch } = this;
    const { input, conditions, surface } = this.#player;
    const look = this.#presentLook();
    const dt = this.#stepsSinceDraw / run.fps;
    this.#stepsSinceDraw = 0;
    // So that a paused figure can follow the pointer.
    const isAtRest =
      conditions.still && !conditions.exporting && this.#player.replayLength === null;
    const live = run.isLive && !conditions.exporting;
    const fields = { dt, alpha, live, ...(isAtRest && { input: input.state }) };
    const send = (): void => this.#send(this.#drawEvent(look, fields), run.isOnTrial);
    const drawAndHash = (): Fingerprint<Look> => ({
      hash: hashOfDraw(surface.ctx as Context, true, send),
      look,
    });
    const isAsRecorded = (): boolean =>
      !isAtRest || isSameData(input.frame, withoutEdges(run.record.inputAt(run.step).frame));
    const serves = alpha === 1 && drawWatch.wantsShownPicture && isAsRecorded();
    drawWatch.endGap();
    if (!serves) send();
    else if (!drawWatch.visitBy(drawAndHash)) return false;
    drawWatch.beginGap();
    return true;
  }

  fingerprint(look = this.#presentLook()): Fingerprint<Look> | null {
    const { ctx } = this.#player.surface;
    if (this.drawsEveryStep) return this.#keptPicture?.look === look ? this.#keptPicture : null;
    if (!ctx) return null;
    const event = this.#drawEvent(look, { seeking: true, live: false });
    this.#resetContext({ keepPicture: true });
    // For a method that the scene has bound, and that therefore gets past the spy.
    ctx.clip();
    const hash = hashOfDraw(ctx, false, () => this.#send(event, true));
    this.#resetContext({ keepPicture: true });
    return { hash, look };
  }

  report(fault: Fault): void {
    if (this.#hasReported) return;
    this.#hasReported = true;
    const { scene, setupListener } = this.#player.settings.simulation as SimulationSettings;
    this.canGoBack = this.wasSetupHeard || (scene?.isRemakable ?? setupListener === 'unknown');
    warn(this.canGoBack ? describeFault(fault) : NO_WAY_BACK);
    if (!this.canGoBack) this.#player.host.sync();
  }

  /** `draw` agrees with the updates about the parameters that they read. All else is as it is now. */
  #presentLook(): Look {
    const { step, record, reads } = this.run;
    const { stage, settings } = this.#player;
    const { scene: size, view } = stage.layout;
    const isAtEnd = step >= record.end && !this.drawsEveryStep;
    const recorded = record.environmentAt(isAtEnd ? step + 1 : step).params;
    const present = (settings.params ?? NO_PARAMS).values;
    const known = this.#look;
    const isSameView =
      known && isSameSize(known.look.size, size) && isSameRect(known.look.view, view);
    if (isSameView && known.recorded === recorded && known.present === present) return known.look;
    const params = withParamsOf(recorded, present, (name) => reads.changesRun([name]));
    const look = isSameView && params === known.look.params ? known.look : { size, view, params };
    this.#look = { recorded, present, look };
    return look;
  }

  #drawStep(dt: number): void {
    const { ctx } = this.#player.surface;
    if (!ctx) return;
    const look = this.#presentLook();
    // No other draw will show the moment that is sought.
    const seeking = this.run.isSeeking && this.run.step !== this.#player.frame;
    const send = (): void => this.#send(this.#drawEvent(look, { dt, seeking }));
    const isWanted = this.scrubber.checkpoints.isDue(this.run.step);
    this.#keptPicture = isWanted ? { hash: hashOfDraw(ctx, true, send), look } : null;
    if (!isWanted) send();
    this.#resetContext({ keepPicture: true });
  }

  #resetContext({ keepPicture }: { keepPicture: boolean }): void {
    const { surface } = this.#player;
    if (surface.layout) surface.prepare(surface.layout, keepPicture);
  }

  #drawEvent(look: Look, fields: Partial<StepDetail>): FrameEvent {
    return this.#eventOf('draw', { ...this.run.detailOf('draw', look), ...fields });
  }

  #eventOf(kind: EventKind, detail: StepDetail): FrameEvent {
    const ctx = this.#player.surface.ctx as Context;
    return new FrameEvent(kind, Object.assign(detail, { ctx }));
  }

  #send(event: FrameEvent, isTrial = false): void {
    if (isTrial) trialEvents.add(event);
    this.#during(event.type as EventKind, () => this.#player.host.element.dispatchEvent(event));
  }

  #during(kind: EventKind, work: () => void): void {
    const { run } = this;
    const isSkewed = this.isClockSkewed && (kind !== 'draw' || this.drawsEveryStep);
    run.during(kind, isSkewed ? () => this.#skewedClock.during(run.step, work) : work);
  }
}
