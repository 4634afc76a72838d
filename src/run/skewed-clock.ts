declare const performance: { now(): number };

/** Over a second, so that even a clock's seconds differ. */
const LEAST_SKEW_MS = 1400;
/** The skew varies from step to step, for a scene that goes by the time between two readings. */
const WOBBLE_MS = 37;
const WOBBLES = 10;
/** And it grows, for one that counts from its `setup`. Backwards, so that nothing waits for the future. */
const DRIFT_MS = 17;

/**
 * A wall clock that is set back to about when it was made. Two runs that follow one another take so
 * little time that a scene which reads the clock might otherwise come out alike in both.
 */
export class SkewedClock {
  readonly #madeAt = performance.now();

  /** Has the work of one event read this clock. */
  during(step: number, work: () => void): void {
    const UsualDate = Date;
    const ownNow = Object.getOwnPropertyDescriptor(performance, 'now');
    const usualNow = performance.now.bind(performance);
    const age = Math.round(usualNow() - this.#madeAt);
    let skew = WOBBLE_MS * (step % WOBBLES) - DRIFT_MS * step - Math.max(age, LEAST_SKEW_MS);
    const dateNow = (): number => UsualDate.now() + skew;
    performance.now = () => usualNow() + skew;
    globalThis.Date = new Proxy(UsualDate, {
      construct: (target, values, Class) =>
        Reflect.construct(target, values.length > 0 ? values : [dateNow()], Class) as Date,
      get: (target, name) => (name === 'now' ? dateNow : (Reflect.get(target, name) as unknown)),
    });
    try {
      work();
    } finally {
      // For any code that has kept one of these functions.
      skew = 0;
      globalThis.Date = UsualDate;
      if (ownNow) Object.defineProperty(performance, 'now', ownNow);
      else Reflect.deleteProperty(performance, 'now');
    }
  }
}
