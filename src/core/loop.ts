import { activityOf, mayDraw, timeCounts, updatesFlow } from './activity.js';
import type { Activity, Conditions } from './activity.js';
import type { Cancel, Clock } from './clock.js';
import type { Pace } from './pace.js';
import { Pacer, type Plan } from './pacer.js';
import { RateMeter } from './rate-meter.js';

/** Real time that one frame may spend on catching up before it lets the page breathe. */
const BUDGET = 0.05;
/** A hidden tab is woken once a second or less, and has no frames to keep smooth. */
const BACKGROUND_BUDGET = 0.5;

const DRAW_ONLY: Plan = { updates: 0, dt: 0, draw: true, dropped: 0 };

/** The parts of a frame, which the loop calls in this order. */
export interface FrameSteps {
  lag(dropped: number): void;
  begin(willDraw: boolean): void;
  update(dt: number): void;
  /** Returns whether there was anything to draw on. */
  draw(alpha: number): boolean;
}

type Trigger = 'onRefresh' | 'onTimer';

/** Runs frames against a clock, with at most one callback pending. */
export class Loop {
  readonly #frame: FrameSteps;
  readonly #pacer: Pacer;
  readonly #draws = new RateMeter();
  #pace: Pace;
  #clock: Clock | null = null;
  #activity: Activity = 'stopped';
  #pending: { trigger: Trigger; cancel: Cancel } | null = null;
  #drawRequested = false;
  #isStale = false;
  #inFrame = false;
  #hasStarted = false;
  /** Set when a listener pauses or removes the scene, even if it undoes that at once. */
  #updatesCutShort = false;
  /** After a frame made by hand, interpolating would move the picture backwards. */
  #showLatestStep = false;

  constructor(frame: FrameSteps, pace: Pace) {
    this.#frame = frame;
    this.#pace = pace;
    this.#pacer = new Pacer(pace);
  }

  get pace(): Pace {
    return this.#pace;
  }

  get running(): boolean {
    return updatesFlow(this.#activity);
  }

  /** Whether the clock has brought a frame yet. Frames made by hand do not count. */
  get hasStarted(): boolean {
    return this.#hasStarted;
  }

  get drawsInLastSecond(): number {
    return this.#clock ? this.#draws.count(this.#clock.now()) : 0;
  }

  /** Starts, stops or changes the loop. A scene without a clock does not run. */
  configure(clock: Clock | null, conditions: Conditions, pace: Pace): void {
    this.#pace = pace;
    if (clock !== this.#clock) {
      // Two clocks' timestamps cannot be compared.
      this.#changeActivity('stopped');
      this.#draws.clear();
      this.#clock = clock;
    }
    if (clock) this.#changeActivity(activityOf(conditions));
    if (conditions.still) this.#pacer.dropWholeSteps();
  }

  requestDraw(): void {
    this.#drawRequested = true;
    this.#schedule();
  }

  /** Asks for a draw only if the scene is at rest, or comes to rest before its next frame. */
  markStale(): void {
    this.#isStale = true;
    this.#schedule();
  }

  /**
   * Runs one frame now, off the clock. Does nothing inside another frame. A listener that removes
   * the scene skips the draw, unless `drawsDetached` is set.
   */
  runFrame(
    updates: number,
    dt: number,
    alpha = updates > 0 ? 1 : this.#alpha,
    drawsDetached = !this.#clock,
  ): void {
    if (this.#inFrame) return;
    this.#showLatestStep ||= updates > 0;
    this.#inFrame = true;
    try {
      this.#frame.begin(true);
      for (let done = 0; done < updates; done += 1) this.#frame.update(dt);
      if (drawsDetached || this.#clock) this.#draw(alpha, this.#clock?.now());
    } finally {
      this.#inFrame = false;
    }
  }

  get #alpha(): number {
    return this.#showLatestStep ? 1 : this.#pacer.alpha;
  }

  #changeActivity(next: Activity): void {
    const previous = this.#activity;
    if (next === previous) return;
    this.#activity = next;
    if (!updatesFlow(next)) this.#updatesCutShort = true;
    // The picture may have been lost or gone stale while nobody could see it.
    if (!mayDraw(previous)) this.#drawRequested = true;
    const now = this.#clock?.now() ?? 0;
    // No refresh will come to tell how long the tab was hidden before, or after, this moment.
    if (previous === 'owing') this.#pacer.countUntil(now);
    if (!timeCounts(previous) || !timeCounts(next)) this.#pacer.interrupt();
    if (timeCounts(next) && !mayDraw(next)) this.#pacer.countUntil(now);
    this.#schedule();
  }

  #wantedTrigger(): Trigger | undefined {
    if (this.#activity === 'background') return 'onTimer';
    if (this.#activity === 'on-request' && !this.#drawRequested && !this.#isStale) return undefined;
    return mayDraw(this.#activity) ? 'onRefresh' : undefined;
  }

  #schedule(): void {
    const trigger = this.#wantedTrigger();
    if (trigger === this.#pending?.trigger) return;
    this.#pending?.cancel();
    this.#pending =
      trigger && this.#clock ? { trigger, cancel: this.#clock[trigger](this.#tick) } : null;
  }

  readonly #tick = (timestamp: number): void => {
    const plan = this.#plan(timestamp);
    const willDraw = mayDraw(this.#activity) && (plan.draw || this.#drawRequested);
    if (willDraw) this.#drawRequested = this.#isStale = false;
    // Asked for before any listener runs, so that a listener that stops the loop can cancel it.
    this.#pending = null;
    this.#schedule();
    if (!willDraw && plan.updates === 0) return;

    this.#hasStarted = true;
    this.#inFrame = true;
    this.#updatesCutShort = false;
    try {
      if (plan.dropped > 0) this.#frame.lag(plan.dropped);
      this.#frame.begin(willDraw);
      this.#runUpdates(plan);
      if (willDraw && this.#clock) this.#draw(this.#alpha, timestamp);
    } finally {
      this.#inFrame = false;
    }
  };

  #plan(timestamp: number): Plan {
    if (this.running) return this.#pacer.advance(timestamp, this.#pace);
    return this.#activity === 'still' ? this.#pacer.idle(timestamp, this.#pace) : DRAW_ONLY;
  }

  #runUpdates({ updates, dt }: Plan): void {
    const clock = this.#clock;
    if (!clock) return;
    const budget = this.#activity === 'background' ? BACKGROUND_BUDGET : BUDGET;
    // Most frames have one update, and need not read the clock at all.
    const deadline = updates > 1 ? clock.now() + budget : Infinity;
    for (let done = 0; done < updates && !this.#updatesCutShort; done += 1) {
      if (done > 0 && clock.now() >= deadline) return;
      this.#showLatestStep = false;
      this.#pacer.spend();
      this.#frame.update(dt);
    }
  }

  #draw(alpha: number, timestamp: number | undefined): void {
    if (this.#frame.draw(alpha) && timestamp !== undefined) this.#draws.add(timestamp);
  }
}
