/** Intervals further than this from the average are not jitter. */
const JITTER = 0.0025;
/** No display is this slow, so such an interval is a stall or a throttled timer. */
const LONGEST_PERIOD = 0.1;
const SAMPLES_AVERAGED = 32;
const OUTLIERS_FOR_NEW_DISPLAY = 3;

/** A moving average of the display's refresh period that a stall cannot throw. */
export class RefreshPeriod {
  seconds = 1 / 60;
  #samples = 0;
  #outliersInARow = 0;

  add(interval: number): void {
    if (interval <= 0 || interval > LONGEST_PERIOD) return;
    if (this.#samples > 0 && Math.abs(interval - this.seconds) > JITTER) {
      this.#outliersInARow += 1;
      if (this.#outliersInARow < OUTLIERS_FOR_NEW_DISPLAY) return;
      this.#samples = 0;
    }
    this.#outliersInARow = 0;
    this.#samples = Math.min(this.#samples + 1, SAMPLES_AVERAGED);
    this.seconds += (interval - this.seconds) / this.#samples;
  }
}
