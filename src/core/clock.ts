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
