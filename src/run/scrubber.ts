import { Checkpoints, type Checkpoint, type Fingerprint } from './checkpoints.js';
import type { Fault } from './faults.js';
import { firstDifference } from './first-difference.js';
import type { InputFrame } from './input/input-frame.js';
import type { Run } from './run.js';
import { copyState, restoreState, type StateCopy } from './state-copy.js';

/** A picture that keeps differing for no fault of the run, as by a best score, is no longer compared. */
const MOST_FALSE_ALARMS = 2;
/** Keeps the price of a false alarm down in a long game. */
const MOST_STEPS_TO_REPEAT = 3600;

/** The scene, as its checks see it. A `Look` is all that a draw is given besides the state. */
export interface CheckedScene<Look> {
  /** False where the picture is part of the state, or there is none to check a copy by. */
  readonly mayUseCopies: boolean;
  /** Set for a run that is to show whether the wall clock matters. */
  isClockSkewed: boolean;
  /** Draws the present step unseen, by default with the present look. Null if it cannot. */
  fingerprint(look?: Look): Fingerprint<Look> | null;
  report(fault: Fault): void;
}

/** Yields after each piece of work, so that it can be spread over tasks. */
type Job = Generator<void, void>;

/**
 * Brings a run to any step, and sees that it comes out as it did before. A checkpoint's copy lacks
 * whatever the scene keeps beside its state, so it is used only after it has passed a check.
 */
export class Scrubber<Look> {
  readonly checkpoints: Checkpoints<Look>;
  /** Set when a draw has been seen to change what the next one shows. It is reported on the way back. */
  doesDrawMove = false;
  falseAlarms = 0;
  readonly #run: Run;
  readonly #scene: CheckedScene<Look>;
  #job: Job | null = null;
  /** `suspect` after a failed check, until a run from `setup` has shown what was at fault. */
  #copies: 'used' | 'suspect' | 'given-up' = 'used';
  #isFromCopy = false;
  /** Whether the present step has yet to be noted, or compared with its checkpoint. */
  #isUnvisited = false;
  #doesStateRepeat = true;
  #doesDrawRepeat = true;
  #hasGoneBack = false;
  #isOff = false;

  constructor(run: Run, scene: CheckedScene<Look>) {
    this.#run = run;
    this.#scene = scene;
    this.checkpoints = new Checkpoints(run);
  }

  /** Whether the present step's picture is wanted. One that is drawn anyway may be given to `visit`. */
  get wantsPicture(): boolean {
    return this.#isUnvisited && this.#isChecked(this.#run.step);
  }

  isAt(step: number): boolean {
    return this.#job === null && this.#run.isAt(step);
  }

  /** Does one piece of a seek. */
  moveToward(target: number): void {
    const run = this.#run;
    if (this.#job) return this.#goOn(this.#job);
    if (!this.visit()) return;
    if (run.isValid && run.step > target) {
      // Step 0 is seldom drawn, so the first way back goes by step 1.
      const isUnchecked = target === 0 && !this.#hasGoneBack;
      this.leave();
      if (isUnchecked) this.#job = this.#runToFirstStep();
      return;
    }
    this.#job = this.#shortcutTo(target);
    if (this.#job) return;
    if (!run.isValid) return this.#setUp();
    this.advance(null);
    this.#visitOnTheWayTo(target);
  }

  advance(live: InputFrame | null): void {
    this.#run.advance(live);
    this.#isUnvisited = true;
  }

  /** Notes the present step, or checks it. Returns false if it has to be sought again. */
  visit(shown?: Fingerprint<Look> | null): boolean {
    const { step, isValid } = this.#run;
    const isDue = isValid && this.wantsPicture;
    this.#isUnvisited = false;
    if (!isDue) return true;
    const checkpoint = this.checkpoints.at(step);
    if (!checkpoint) {
      this.#note(shown ?? this.#scene.fingerprint());
      return true;
    }
    const isSameState = this.#isSameState(checkpoint);
    const isSamePicture = this.#isSamePicture(checkpoint, shown);
    if (this.#isFromCopy) {
      if (isSameState && isSamePicture) return true;
      this.#suspectCopies();
      return false;
    }
    // Such as a library's ids. The picture will tell if it matters.
    if (!isSameState) this.#doesStateRepeat = false;
    const isTelling = step > 1 && (checkpoint.picture || !this.#comparesPictures);
    if (!isSamePicture) this.#job = this.#findCause();
    else if (this.#copies === 'suspect' && isTelling) this.#judgeCopies(isSameState);
    checkpoint.picture ??= shown ?? this.#scene.fingerprint();
    return isSamePicture;
  }

  /** Gives the state up. The furthest step is noted first, to check the last stretch by. */
  leave(): void {
    const run = this.#run;
    if (run.isValid && !this.#job && !this.#isOff) {
      if (run.step > this.checkpoints.lastStep) this.#note(this.#scene.fingerprint());
      if (!this.#hasGoneBack) this.#checkDraw();
      this.#hasGoneBack = true;
    }
    this.abandon();
  }

  /** The same, with no event. */
  abandon(): void {
    this.#run.isValid = this.#run.isOnTrial = this.#scene.isClockSkewed = false;
    this.#job = null;
  }

  forgetFrom(step: number): void {
    if (step <= this.checkpoints.lastStep) {
      this.checkpoints.dropFrom(step);
      if (this.#job) this.abandon();
    }
  }

  get #comparesPictures(): boolean {
    return this.#doesDrawRepeat && this.falseAlarms <= MOST_FALSE_ALARMS;
  }

  #isChecked(step: number): boolean {
    const { checkpoints } = this;
    return !this.#isOff && (checkpoints.isDue(step) || checkpoints.at(step) !== undefined);
  }

  #goOn(job: Job): void {
    // A listener may have put an end to it meanwhile.
    if (job.next().done && this.#job === job) this.#job = null;
  }

  #setUp(): void {
    this.#isFromCopy = this.#isUnvisited = false;
    this.#run.setUp();
  }

  #note(picture: Fingerprint<Look> | null): void {
    const { step, state, isValid } = this.#run;
    const isCopied = this.#copies !== 'given-up' && this.#scene.mayUseCopies;
    if (isValid) this.checkpoints.add(step, isCopied ? state : undefined, picture);
  }

  /** A run from `setup` is compared only at its first step and near its target, which saves the draws. */
  #visitOnTheWayTo(target: number): void {
    const { step } = this.#run;
    const isPassedOver =
      !this.#isFromCopy &&
      step > 1 &&
      this.checkpoints.at(step)?.picture &&
      (this.checkpoints.after(step)?.step ?? Infinity) <= target;
    if (isPassedOver) this.#isUnvisited = false;
    else this.visit();
  }

  #isSameState({ copy }: Checkpoint<Look>): boolean {
    return !copy || !this.#doesStateRepeat || !firstDifference(copy.value, this.#run.state);
  }

  #isSamePicture({ picture }: Checkpoint<Look>, shown?: Fingerprint<Look> | null): boolean {
    if (!picture || !this.#comparesPictures) return true;
    const present = shown?.look === picture.look ? shown : this.#scene.fingerprint(picture.look);
    return !present || present.hash === picture.hash;
  }

  /** Null unless a checkpoint saves updates, its check included. */
  #shortcutTo(target: number): Job | null {
    const { step, isValid } = this.#run;
    const hasWitness = this.#doesStateRepeat || this.#comparesPictures;
    if (this.#copies !== 'used' || !hasWitness || !this.#scene.mayUseCopies) return null;
    const start = this.checkpoints.startFor(target);
    const end = start && this.checkpoints.after(start.step);
    if (!start || !end) return null;
    const saved = start.step - (isValid ? step : 0);
    return saved >= 2 * (end.step - start.step) ? this.#jump(start, end, target) : null;
  }

  /** Restores a checkpoint, once the stretch up to the next one has come out of it as it should. */
  *#jump(start: Checkpoint<Look>, end: Checkpoint<Look>, target: number): Job {
    const scene = this.#scene;
    const run = this.#run;
    const restore = (): void => {
      this.#isFromCopy = true;
      run.arrive(start.step, restoreState(start.copy as StateCopy));
    };
    // A variable beside the state that this stretch changes is right by chance the first time, if
    // the stretch has yet to be run. A picture of another look, or none, may not show it at all.
    const isOncePlenty = run.step >= end.step && this.#comparesPictures && end.picture;
    const pictures: (number | undefined)[] = [];
    run.isOnTrial = true;
    let isRight = true;
    for (let isLast = false; isRight && !isLast;) {
      restore();
      yield* this.#runTo(end.step);
      const present = this.#doesDrawRepeat ? scene.fingerprint() : null;
      pictures.push(present?.hash);
      isRight =
        this.#isSameState(end) &&
        this.#isSamePicture(end, present) &&
        present?.hash === pictures[0];
      isLast = pictures.length > 1 || Boolean(isOncePlenty && present?.look === end.picture?.look);
    }
    if (isRight && target < end.step) {
      restore();
      isRight = this.#isSamePicture(start);
    }
    run.isOnTrial = this.#isUnvisited = false;
    if (!isRight) this.#suspectCopies();
  }

  #suspectCopies(): void {
    if (this.#copies === 'used') this.#copies = 'suspect';
    this.#run.isValid = false;
  }

  /** Call when a run from `setup` has given the right picture, which a copy did not. */
  #judgeCopies(isSameState: boolean): void {
    this.#copies = isSameState ? 'given-up' : 'used';
    if (isSameState) this.checkpoints.dropCopies();
  }

  /** A run from `setup` has given another picture than before. Further runs tell whose fault that is. */
  *#findCause(): Job {
    if (!this.#checkDraw()) return;
    const { checkpoints } = this;
    let fault = yield* this.#runAgain();
    checkpoints.dropPictures();
    const reach = Math.min(checkpoints.lastStep, MOST_STEPS_TO_REPEAT);
    // A score that is never reset looks like a best score, until a run gets as far as a point.
    if (!fault && this.#run.step < reach) {
      yield* this.#takePicturesUpTo(reach);
      // Twice, since a file may also have arrived during so long a run.
      fault = (yield* this.#runAgain()) && (yield* this.#runAgain());
    }
    if (fault) {
      this.#turnOff();
      this.#run.isValid = false;
      return this.#scene.report(fault);
    }
    // The picture also shows something from outside the run, such as a best score or a late font.
    this.falseAlarms += 1;
    if (this.#copies !== 'suspect') return;
    if (this.#comparesPictures) yield* this.#takePicturesUpTo(checkpoints.lastStep);
    this.#copies = 'used';
  }

  /** Runs from `setup` to the present step once more, and returns how that differs. */
  *#runAgain(): Generator<void, Fault | null> {
    const scene = this.#scene;
    const run = this.#run;
    const { step } = run;
    const [picture, copy] = [scene.fingerprint(), copyState(run.state)];
    scene.isClockSkewed = true;
    this.#setUp();
    yield* this.#runTo(step);
    scene.isClockSkewed = false;
    const again = scene.fingerprint(picture?.look);
    if (!picture || !again || again.hash === picture.hash) return null;
    return { cause: 'run', step, place: copy && firstDifference(copy.value, run.state) };
  }

  *#takePicturesUpTo(step: number): Job {
    const run = this.#run;
    while (run.step < step) {
      yield* this.#runTo(run.step + 1);
      const checkpoint = this.checkpoints.at(run.step);
      if (checkpoint) checkpoint.picture = this.#scene.fingerprint();
    }
  }

  /** Returns whether two draws of one step are alike. A first one may also fill a cache. */
  #checkDraw(): boolean {
    if (!this.#doesDrawRepeat) return false;
    const draw = (): number | undefined => this.#scene.fingerprint()?.hash;
    const [first, second] = [draw(), draw()];
    if (!this.doesDrawMove && (first === second || second === draw())) return true;
    this.#doesDrawRepeat = false;
    this.#scene.report({ cause: 'draw' });
    return false;
  }

  #turnOff(): void {
    this.#isOff = true;
    this.#copies = 'given-up';
    this.checkpoints.dropFrom(0);
  }

  *#runToFirstStep(): Job {
    this.#setUp();
    yield* this.#runTo(1);
    this.#isUnvisited = true;
  }

  *#runTo(step: number): Job {
    while (this.#run.step < step) {
      yield;
      this.#run.advance(null);
    }
    yield;
  }
}
