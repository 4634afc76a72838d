import type { Layout } from '../core/fit.js';
import type { PlayerSettings } from '../engine/player.js';
import type { Dataset } from '../worker/messages.js';

/** How the element stood when a call was made. */
export interface Snapshot {
  readonly settings: PlayerSettings;
  readonly layout: Layout;
  readonly dataset: Dataset;
}

interface Call {
  /** Null for a call that takes things as it finds them. */
  snapshot: Snapshot | null;
  readonly kind: CallKind;
  /** An export's turn lasts until it calls `finish`. Any other's ends when this returns. */
  readonly run: (finish: () => void) => void;
}

export type CallKind = 'export' | 'step' | 'other';

export interface CallQueueHost {
  readonly isInFrame: boolean;
  /** Has the player follow `snapshot`. */
  sync(): void;
}

/**
 * Keeps calls in their order. Most are carried out at once. Only while an export waits, as for its
 * scene, a font or a worker, do those after it wait too.
 */
export class CallQueue {
  readonly #host: CallQueueHost;
  #waiting: Call[] = [];
  #running: Call | null = null;
  #isProceeding = false;

  constructor(host: CallQueueHost) {
    this.#host = host;
  }

  get isEmpty(): boolean {
    return this.#running === null && this.#waiting.length === 0;
  }

  /** That of the call whose turn it is, or is next. */
  get snapshot(): Snapshot | null {
    return this.isEmpty ? null : ((this.#running ?? this.#waiting[0])?.snapshot ?? null);
  }

  /** Whether a new call would have to wait. What a call's own listeners do is part of that call. */
  get isBlocked(): boolean {
    if (this.#running?.kind === 'export') return !this.#host.isInFrame;
    return this.#waiting.length > 0;
  }

  holds(kind: CallKind): boolean {
    return this.#waiting.some((call) => call.kind === kind);
  }

  add(kind: CallKind, snapshot: Snapshot | null, run: Call['run']): void {
    this.#waiting.push({ kind, snapshot, run });
    this.proceed();
  }

  forgetSnapshots(): void {
    for (const call of [this.#running, ...this.#waiting]) if (call) call.snapshot = null;
  }

  /** Call when a frame is over, since none can be made inside another. */
  proceed(): void {
    if (this.isEmpty || this.#isProceeding || this.#running || this.#host.isInFrame) return;
    this.#isProceeding = true;
    try {
      for (let call; !this.#running && (call = this.#waiting.shift());) this.#run(call);
    } finally {
      this.#isProceeding = false;
    }
    this.#host.sync();
  }

  #run(call: Call): void {
    const finish = (): void => {
      if (this.#running !== call) return;
      this.#running = null;
      if (this.#isProceeding) return;
      if (this.isEmpty) this.#host.sync();
      else this.proceed();
    };
    // Calls that this one's listeners make come before those that were made after it.
    const later = this.#waiting;
    this.#waiting = [];
    this.#running = call;
    this.#host.sync();
    try {
      call.run(finish);
    } finally {
      if (call.kind !== 'export') this.#running = null;
      this.#waiting = this.#waiting.length > 0 ? this.#waiting.concat(later) : later;
    }
  }
}
