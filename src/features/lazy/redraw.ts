import type { Director } from '../../element/director.js';
import { listen, type HostWindow, type Stop } from '../../element/page/listen.js';

/** A scene at rest does not draw, and so would go on showing the old font or colours. */
export function redrawForFontsAndColors(director: Director, window: HostWindow): Stop[] {
  const { fonts } = window.document;
  if (!fonts || !window.matchMedia) return [];
  const redraw = (): void => director.player.requestDraw('if-at-rest');
  // WebKit fires no `loadingdone`, so the fonts that a frame has begun to load are followed too.
  const followLoadingFonts = (): void => {
    if (director.player.running) return;
    for (const face of fonts)
      if (face.status === 'loading') face.loaded.then(redraw, () => undefined);
  };
  return [
    listen(fonts, 'loadingdone', redraw),
    director.onAfterFrame(followLoadingFonts),
    listen(window.matchMedia('(prefers-color-scheme: dark)'), 'change', redraw),
  ];
}
