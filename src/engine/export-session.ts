import type { Layout } from '../core/fit.js';
import type { Shot } from '../core/loop.js';
import type { LocalPlayer } from './local-player.js';
import { after, type ExportSession, type MaybeWait, type TakeImage } from './player.js';
import type { Picture } from './surface.js';

const LONGEST_FONT_WAIT_MS = 3000;

/** Makes an export's frames on the scene's usual context, which listeners may have kept. */
export class LocalExportSession implements ExportSession {
  readonly #player: LocalPlayer;
  readonly #layout: Layout;
  readonly #onEnd: () => void;
  readonly #livePicture: Picture | null;
  readonly #awaitedFonts = new WeakSet<FontFace>();
  #isEnded = false;

  constructor(player: LocalPlayer, layout: Layout, keepPicture: boolean, onEnd: () => void) {
    const { surface } = (this.#player = player);
    this.#layout = layout;
    this.#onEnd = onEnd;
    this.#livePicture = surface.copyPicture();
    surface.rebuild(layout, keepPicture ? this.#livePicture : null, { exactSize: true });
  }

  shoot(shot: Shot | null, takeImage: TakeImage): MaybeWait {
    const { surface, simulation } = this.#player;
    const arrival = simulation?.seeker.finish(() => !this.#isEnded);
    const drawing = after(arrival, () => (shot && !this.#isEnded ? this.#draw(shot) : undefined));
    return after(drawing, () => {
      if (!this.#isEnded) takeImage(surface.canvas, surface.options.colorSpace);
      return undefined;
    });
  }

  end(): void {
    this.#isEnded = true;
    const { surface } = this.#player;
    const picture = this.#livePicture;
    if (picture) surface.rebuild(picture.wanted, picture);
    else surface.release();
    this.#onEnd();
  }

  #draw(shot: Shot): MaybeWait {
    const { loop } = this.#player;
    loop.shoot(shot);
    return this.#waitForFonts()?.then(() => {
      // A second draw would be added to a picture that is kept.
      if (!this.#layout.noClear && !this.#isEnded) loop.shoot({ ...shot, updates: 0 });
    });
  }

  /** Waits for the web fonts that are loading, but for each only once. */
  #waitForFonts(): MaybeWait {
    const loading: FontFace[] = [];
    this.#player.host.fonts?.forEach((face) => {
      if (face.status === 'loading' && !this.#awaitedFonts.has(face)) loading.push(face);
    });
    if (loading.length === 0) return undefined;
    for (const face of loading) this.#awaitedFonts.add(face);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, LONGEST_FONT_WAIT_MS);
      void Promise.allSettled(loading.map(({ loaded }) => loaded)).then(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }
}
