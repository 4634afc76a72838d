import type { Layout } from '../../core/fit.js';
import type { Loop, Shot } from '../../core/loop.js';
import type { Picture, Surface } from '../../player/surface.js';
import { after, type Develop, type Loan, type MaybeWait } from '../player/full-player.js';
import type { Simulation } from '../simulation/simulation.js';
import { FontWait } from './fonts.js';

/** What an export takes over of a player. */
export interface Borrowed {
  readonly surface: Surface;
  readonly loop: Loop;
  fonts(): FontFaceSet | undefined;
  simulation(): Simulation | null;
  /** Brings a simulation to its present time. */
  finishSeek(isWanted: () => boolean): MaybeWait;
}

/** Makes an export's frames on the scene's usual context, which listeners may have kept. */
export class LocalLoan implements Loan {
  readonly layout: Layout;
  readonly #borrowed: Borrowed;
  readonly #onEnd: () => void;
  readonly #livePicture: Picture | null;
  readonly #fontWait = new FontWait();
  #isEnded = false;

  constructor(borrowed: Borrowed, layout: Layout, keepPicture: boolean, onEnd: () => void) {
    const { surface } = (this.#borrowed = borrowed);
    this.layout = layout;
    this.#onEnd = onEnd;
    this.#livePicture = surface.copyPicture();
    surface.rebuild(layout, keepPicture ? this.#livePicture : null, { exactSize: true });
  }

  shoot(shot: Shot | null, develop: Develop): MaybeWait {
    const { surface, finishSeek } = this.#borrowed;
    const arrival = finishSeek(() => !this.#isEnded);
    const drawing = after(arrival, () => (shot && !this.#isEnded ? this.#draw(shot) : undefined));
    return after(drawing, () => {
      if (!this.#isEnded) develop(surface.canvas, surface.options.colorSpace);
      return undefined;
    });
  }

  end(): void {
    this.#isEnded = true;
    const { surface } = this.#borrowed;
    const picture = this.#livePicture;
    if (picture) surface.rebuild(picture.wanted, picture);
    else surface.release();
    this.#onEnd();
  }

  #draw(shot: Shot): MaybeWait {
    const { loop, fonts } = this.#borrowed;
    loop.shoot(shot);
    return this.#fontWait.for(fonts())?.then(() => {
      // A second draw would be added to a picture that is kept.
      if (!this.layout.noClear && !this.#isEnded) loop.shoot({ ...shot, updates: 0 });
    });
  }
}
