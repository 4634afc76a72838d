import type { Fingerprint } from '../run/checkpoints.js';
import type { Run } from '../run/run.js';
import type { CheckedScene, Scrubber } from '../run/scrubber.js';

/** On the first checked step from this one on, a scene's draw is tried both shown and unseen. */
const TRIAL_STEP = 30;
/** After a false alarm, this many gaps between frames are watched. A late font changes only one. */
const WATCHED_GAPS = 6;
const MOST_CHANGING_GAPS = 2;

/** Finds the faults that show only round a frame that is shown, and so not in a seek's own checks. */
export class DrawWatch<Look> {
  readonly #run: Run;
  readonly #scrubber: Scrubber<Look>;
  readonly #scene: CheckedScene<Look>;
  /** Whether a picture that is shown is the same as an unseen one. Null until that has been tried. */
  #doesShownServe: boolean | null = null;
  #watchedGaps = 0;
  #changingGaps = 0;
  #afterFrame: (Fingerprint<Look> & Pick<Run, 'step' | 'state'>) | null = null;

  constructor(run: Run, scrubber: Scrubber<Look>, scene: CheckedScene<Look>) {
    this.#run = run;
    this.#scrubber = scrubber;
    this.#scene = scene;
  }

  get wantsShownPicture(): boolean {
    return this.#doesShownServe !== false && this.#scrubber.wantsPicture;
  }

  /** Has a shown draw serve for the step's check. Returns false if the step has to be sought again. */
  visitBy(draw: () => Fingerprint<Look>): boolean {
    const isTrial = this.#doesShownServe === null && this.#run.step >= TRIAL_STEP;
    const before = isTrial ? this.#scene.fingerprint() : null;
    const shown = draw();
    if (before) this.#doesShownServe = before.hash === shown.hash;
    if (!before || this.#doesShownServe) return this.#scrubber.visit(shown);
    // It goes by `dt`, which an unseen draw lacks: to show a frame rate, or to move things.
    const after = this.#scene.fingerprint();
    this.#scrubber.checkpoints.dropPictures();
    this.#scrubber.doesDrawMove = after?.hash !== before.hash;
    return this.#scrubber.visit(after);
  }

  /** Call after a shown draw. A library's own timer may be what has raised a false alarm. */
  beginGap(): void {
    const isWatched = this.#watchedGaps < WATCHED_GAPS && this.#scrubber.falseAlarms > 0;
    const { step, state, isSeeking } = this.#run;
    const picture = isWatched && !isSeeking ? this.#scene.fingerprint() : null;
    this.#afterFrame = picture && { ...picture, step, state };
  }

  /** For a state that is made afresh, perhaps in the very same objects. */
  forgetGap(): void {
    this.#afterFrame = null;
  }

  /** Call before the next update or shown draw. */
  endGap(): void {
    const before = this.#afterFrame;
    this.#afterFrame = null;
    if (!before || before.state !== this.#run.state || !this.#run.isAt(before.step)) return;
    this.#watchedGaps += 1;
    if (this.#scene.fingerprint(before.look)?.hash !== before.hash) this.#changingGaps += 1;
    if (this.#changingGaps > MOST_CHANGING_GAPS) this.#scene.report({ cause: 'timer' });
  }
}
