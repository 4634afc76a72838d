/** The state that each app binds to the tag. */
export interface Settings {
  fps?: number;
  paused?: boolean;
  frameSkip?: boolean;
}
