import {
  activityOf,
  mayDraw,
  mayFinishFrame,
  timeCounts,
  updatesFlow,
  type Activity,
  type Conditions,
} from './activity.js';
import type { Pace } from './pace.js';
import { NOTHING_DUE, Pacer, type Plan } from './pacer.js';
import { RateMeter } from './rate-meter.js';

/** Real time that one frame may spend on catching up before it lets the page breathe. */
const BUDGET = 0.05;
/** A hidden tab is woken once a second or less, and has no frames to keep smooth. */
const BACKGROUND_BUDGET = 0.5;
/** How far a refresh's timestamp may lie ahead of the clock. */
const TIMESTAMP_NOISE = 0.002;

const DRAW_DUE: Plan = { updates: 0, dt: 0, draw: true, dropped: 0 };

export type Cancel = () => void;
export type Tick = (timestamp: number) => void;

/** The loop's only source of time. All times are in seconds. */
export interface Clock {
  now(): number;
  /** Calls back once, on the display's next refresh. */
  onRefresh(tick: Tick): Cancel;
  /** Calls back once, soon, even where nothing is displayed. */
  onTimer(tick: Tick): Cancel;
}

/** The parts of a frame, which the loop calls in this order. */
export interface FrameSteps {
  lag(dropped: number): void;
  begin(willDraw: boolean): void;
  update(dt: number): void;
  /** Returns whether there was anything to draw on. */
  draw(alpha: number): boolean;
  end(timestamp: number): void;
  /** The frame is over, and another may be made. */
  done(): void;
}

/** A frame that is made off the clock. */
export interface Shot {
  readonly updates: number;
  readonly dt: number;
  /** Null for the moment that is being shown. */
  readonly alpha: number | null;
}

export const DRAW_ONLY: Shot = { updates: 0, dt: 0, alpha: null };

interface Frame extends Shot, Plan {
  readonly timestamp: number;
  /** Whether its updates are owed to the clock, and so may be put off. */
  readonly isPaced: boolean;
  /** Set when a listener pauses or removes the scene, even if it undoes that at once. */
  isCutShort: boolean;
}

type Trigger = 'onRefresh' | 'onTimer';

/** Runs frames against a clock, with at most one callback pending. */
export class Loop {
  /** Whether the clock has brought a frame. One made off it does not count. */
  hasStarted = false;
  readonly #steps: FrameSteps;
  readonly #clock: Clock;
  readonly #pacer: Pacer;
  readonly #draws = new RateMeter();
  #conditions: Conditions;
  #activity: Activity = 'stopped';
  #pending: { trigger: Trigger; cancel: Cancel } | null = null;
  #drawWanted: 'no' | 'if-at-rest' | 'yes' = 'no';
  #requestedAt = -Infinity;
  /**
   * Whether the latest refresh brought a request before this loop's turn. Another loop is then
   * driving this one, and its next request could not be met in time from a standstill.
   */
  #isDriven = false;
  #current: Frame | null = null;

  constructor(steps: FrameSteps, clock: Clock, conditions: Conditions, pace: Pace) {
    this.#steps = steps;
    this.#clock = clock;
    this.#conditions = conditions;
    this.#pacer = new Pacer(pace);
  }

  get running(): boolean {
    return updatesFlow(this.#activity);
  }

  get isInFrame(): boolean {
    return this.#current !== null;
  }

  get drawsInLastSecond(): number {
    return this.#draws.count(this.#clock.now());
  }

  /** Starts, stops or changes the loop. */
  configure(conditions: Conditions, pace: Pace): void {
    this.#conditions = conditions;
    this.#pacer.setPace(pace);
    this.#changeActivity(activityOf(conditions));
    if (conditions.still) this.#pacer.dropWholeSteps();
    // The next window's timestamps could not be compared with these.
    if (!conditions.connected) this.#draws.clear();
  }

  requestDraw(): void {
    this.#drawWanted = 'yes';
    this.#requestedAt = this.#clock.now();
    this.#schedule();
  }

  /** Asks for a draw only if the scene is at rest, or comes to rest before its next frame. */
  redrawAtRest(): void {
    if (this.#drawWanted === 'no') this.#drawWanted = 'if-at-rest';
    this.#requestedAt = this.#clock.now();
    this.#schedule();
  }

  /** Runs one frame now. Does nothing inside another frame. */
  shoot(shot: Shot): void {
    const timestamp = this.#clock.now();
    this.#run({ ...shot, draw: true, dropped: 0, timestamp, isPaced: false, isCutShort: false });
  }

  /** Does work that sends events outside any frame. As in one, no frame can start meanwhile. */
  runAlone(work: () => void): void {
    if (this.#current) return;
    this.#current = { ...DRAW_DUE, alpha: null, timestamp: 0, isPaced: false, isCutShort: false };
    this.#pacer.showLatestStep();
    try {
      work();
    } finally {
      this.#current = null;
    }
    this.#steps.done();
  }

  /** Forgets what is owed, so that the next frame is a first one. */
  restart(): void {
    this.hasStarted = false;
    this.#pacer.restart();
    this.cutShort();
    this.requestDraw();
  }

  /** Leaves the rest of the present frame's updates to later frames. */
  cutShort(): void {
    if (this.#current) this.#current.isCutShort = true;
  }

  /** For a draw off the clock that takes the place of one that was asked for. */
  dropDrawRequest(): void {
    this.#drawWanted = 'no';
    this.#schedule();
  }

  #changeActivity(next: Activity): void {
    const previous = this.#activity;
    if (next === previous) return;
    this.#activity = next;
    if (!updatesFlow(next)) this.cutShort();
    // The picture may have been lost or outdated while nobody could see it.
    if (!mayDraw(previous)) this.#drawWanted = 'yes';
    const now = this.#clock.now();
    // No refresh will come to tell how long the tab was hidden before, or after, this moment.
    if (previous === 'owing') this.#pacer.countUntil(now);
    if (!timeCounts(previous) || !timeCounts(next)) this.#pacer.interrupt();
    if (timeCounts(next) && !mayDraw(next)) this.#pacer.countUntil(now);
    this.#schedule();
  }

  #wantedTrigger(): Trigger | undefined {
    if (this.#activity === 'background') return 'onTimer';
    if (this.#activity === 'on-request' && this.#drawWanted === 'no' && !this.#isDriven)
      return undefined;
    return mayDraw(this.#activity) ? 'onRefresh' : undefined;
  }

  #schedule(): void {
    const trigger = this.#wantedTrigger();
    if (trigger === this.#pending?.trigger) return;
    this.#pending?.cancel();
    this.#pending = trigger ? { trigger, cancel: this.#clock[trigger](this.#tick) } : null;
  }

  readonly #tick = (timestamp: number): void => {
    const { updates, dt, dropped, draw: isDue } = this.#plan(timestamp);
    const draw = mayDraw(this.#activity) && (isDue || this.#drawWanted === 'yes');
    if (draw) this.#drawWanted = 'no';
    this.#isDriven = draw && this.#requestedAt >= timestamp - TIMESTAMP_NOISE;
    // Asked for before any listener runs, so that a listener that stops the loop can cancel it.
    this.#pending = null;
    this.#schedule();
    if (!draw && updates === 0) return;
    this.hasStarted = true;
    this.#run({
      updates,
      dt,
      alpha: null,
      draw,
      dropped,
      timestamp,
      isPaced: true,
      isCutShort: false,
    });
  };

  #plan(timestamp: number): Plan {
    if (this.running) return this.#pacer.advance(timestamp);
    if (this.#activity === 'still') return this.#pacer.idle(timestamp);
    return this.#drawWanted === 'no' ? NOTHING_DUE : DRAW_DUE;
  }

  #run(frame: Frame): void {
    if (this.#current) return;
    this.#current = frame;
    const before = this.#conditions;
    try {
      if (frame.dropped > 0) this.#steps.lag(frame.dropped);
      this.#steps.begin(frame.draw);
      this.#runUpdates(frame);
      if (frame.draw && mayFinishFrame(before, this.#conditions)) this.#draw(frame);
      this.#steps.end(frame.timestamp);
    } finally {
      this.#current = null;
    }
    this.#steps.done();
  }

  #draw({ alpha, timestamp }: Frame): void {
    const didDraw = this.#steps.draw(alpha ?? this.#pacer.alpha);
    if (didDraw && this.#conditions.connected) this.#draws.add(timestamp);
  }

  #runUpdates(frame: Frame): void {
    const budget = this.#activity === 'background' ? BACKGROUND_BUDGET : BUDGET;
    // Most frames have one update, and need not read the clock at all.
    const deadline = frame.updates > 1 ? this.#clock.now() + budget : Infinity;
    for (let done = 0; done < frame.updates; done += 1) {
      if (frame.isPaced) {
        if (frame.isCutShort || (done > 0 && this.#clock.now() >= deadline)) return;
        this.#pacer.spend();
      } else {
        this.#pacer.showLatestStep();
      }
      this.#steps.update(frame.dt);
    }
  }
}
