import { isWithinLimits } from '../../core/bitmap-limits.js';
import type { Layout } from '../../core/fit.js';
import type { Shot } from '../../core/loop.js';
import type { Position } from '../../player/player.js';
import type { FullLocalPlayer } from '../player/full-local-player.js';
import {
  refuseSecondLoan,
  type Develop,
  type Loan,
  type MaybeWait,
} from '../player/full-player.js';
import { LocalLoan, type Borrowed } from './local-loan.js';

export const DRAW_ONLY: Shot = { updates: 0, dt: 0, alpha: null };

/** Lends a local player to one export at a time, and sees that a `no-clear` picture loses nothing by it. */
export class Lender {
  /** That of the export which has the player. */
  layout: Layout | null = null;
  readonly #player: FullLocalPlayer;
  readonly #parts: Borrowed;
  #shown: Pick<Position, 'time' | 'frame'> | null = null;

  constructor(player: FullLocalPlayer, parts: Borrowed) {
    this.#player = player;
    this.#parts = parts;
  }

  /** Call with the moment that a `no-clear` picture shows, or null when a new one has been asked for. */
  notePicture(shown: Position | null): void {
    this.#shown = shown && { time: shown.time, frame: shown.frame };
  }

  lend(layout: Layout): Loan {
    const loan = this.#begin(layout, 'frames');
    this.#player.reportChange();
    return loan;
  }

  takeStill(layout: Layout, develop: Develop): MaybeWait {
    if (this.layout) refuseSecondLoan();
    const isKept = layout.noClear && !this.#parts.simulation();
    if (isKept) this.#bringPictureUpToDate(layout);
    const loan = this.#begin(layout, isKept ? 'kept-still' : 'still');
    let wait: MaybeWait;
    try {
      wait = loan.shoot(isKept ? null : DRAW_ONLY, develop);
    } finally {
      // Only a wait stops the loop. Starting it again costs a draw, which might ask for another picture.
      if (wait) this.#player.reportChange();
      else loan.end();
    }
    return wait?.finally(() => loan.end());
  }

  #begin(layout: Layout, purpose: 'frames' | 'still' | 'kept-still'): Loan {
    if (this.layout) refuseSecondLoan();
    // A simulation can draw it all again, at the export's scale.
    const redrawn = layout.noClear ? this.#parts.simulation() : null;
    const keepsLivePicture = purpose === 'still' && redrawn?.isUpToDate(this.#player.layout);
    this.layout = layout;
    redrawn?.drawAllAgain();
    return new LocalLoan(this.#parts, layout, purpose === 'kept-still', () => {
      this.layout = null;
      if (!keepsLivePicture) redrawn?.drawAllAgain();
      this.#player.reportChange();
    });
  }

  /** Any other kept picture is exported as it stands, so it gets the draw that it is owed, seen or not. */
  #bringPictureUpToDate(exported: Layout): void {
    const player = this.#player;
    if (this.#shown?.time === player.time && this.#shown.frame === player.frame) return;
    const { surface, loop } = this.#parts;
    const isDenser = exported.bitmap.width > player.frameLayout(true).bitmap.width;
    // A kept picture never loses density, so its first ink can be as sharp as the export.
    if (!player.hasDrawn && isDenser && isWithinLimits(exported.bitmap)) {
      surface.rebuild(exported, surface.copyPicture(), { exactSize: true });
    }
    loop.dropDrawRequest();
    loop.shoot(DRAW_ONLY);
  }
}
