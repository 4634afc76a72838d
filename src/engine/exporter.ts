import { isWithinLimits } from '../core/bitmap-limits.js';
import type { Layout } from '../core/fit.js';
import { DRAW_ONLY } from '../core/loop.js';
import { LocalExportSession } from './export-session.js';
import type { LocalPlayer } from './local-player.js';
import {
  refuseSecondExport,
  type Exporter,
  type ExportSession,
  type MaybeWait,
  type TakeImage,
} from './player.js';

/** Gives a local player to one export at a time, and sees that a `no-clear` picture loses nothing by it. */
export class LocalExporter implements Exporter {
  readonly #player: LocalPlayer;

  constructor(player: LocalPlayer) {
    this.#player = player;
  }

  beginExport(layout: Layout): ExportSession {
    if (this.#player.isExporting) refuseSecondExport();
    const session = this.#begin(layout, 'frames');
    this.#player.reportChange();
    return session;
  }

  takeStill(layout: Layout, takeImage: TakeImage): MaybeWait {
    const player = this.#player;
    if (player.isExporting) refuseSecondExport();
    const isKept = layout.noClear && !player.simulation;
    if (isKept) this.#bringPictureUpToDate(layout);
    const session = this.#begin(layout, isKept ? 'kept-still' : 'still');
    let wait: MaybeWait;
    try {
      wait = session.shoot(isKept ? null : DRAW_ONLY, takeImage);
    } finally {
      // Only a wait stops the loop. Starting it again costs a draw, which might ask for another picture.
      if (wait) player.reportChange();
      else session.end();
    }
    return wait?.finally(() => session.end());
  }

  #begin(layout: Layout, purpose: 'frames' | 'still' | 'kept-still'): ExportSession {
    const player = this.#player;
    // A simulation can draw it all again, at the export's scale.
    const redrawn = layout.noClear ? player.simulation : null;
    const keepsLivePicture = purpose === 'still' && redrawn?.isUpToDate(player.layout);
    player.exportLayout = layout;
    redrawn?.drawAllAgain();
    return new LocalExportSession(player, layout, purpose === 'kept-still', () => {
      player.exportLayout = null;
      if (!keepsLivePicture) redrawn?.drawAllAgain();
      player.reportChange();
    });
  }

  /** Any other kept picture is exported as it stands, so it gets the draw that it is owed, seen or not. */
  #bringPictureUpToDate(exported: Layout): void {
    const player = this.#player;
    const { surface, loop, keptMoment } = player;
    if (keptMoment?.time === player.time && keptMoment.frame === player.frame) return;
    const isDenser = exported.bitmap.width > player.frameLayout(true).bitmap.width;
    // A kept picture never loses density, so its first ink can be as sharp as the export.
    if (!player.hasDrawn && isDenser && isWithinLimits(exported.bitmap)) {
      surface.rebuild(exported, surface.copyPicture(), { exactSize: true });
    }
    loop.dropDrawRequest();
    loop.shoot(DRAW_ONLY);
  }
}
