// Compiled with a worker's library and no DOM, in a project that has installed the package.
import { serve } from 'game-canvas/worker.js';
import type { FrameEvent, Input, Point, Scene, WorkerGame } from 'game-canvas/worker.js';

const aim = ({ pointer }: Input): Point => pointer;

function createScene(game: WorkerGame): Scene {
  const canvas: OffscreenCanvas = game.canvas;
  return {
    update({ input }: FrameEvent) {
      if (aim(input).x > canvas.width) game.dispatchEvent(new CustomEvent('left', { detail: 1 }));
    },
    draw({ ctx }) {
      const typed: OffscreenCanvasRenderingContext2D = ctx;
      typed.fillText(game.dataset.label ?? '', 0, 0);
      // @ts-expect-error Only a page's context has it.
      ctx.drawFocusIfNeeded();
    },
  };
}

serve(createScene);
serve({ draw: ({ ctx, view }) => ctx.fillRect(view.x, view.y, 1, 1) });
serve(async (game) => ({ update: () => void (game.time = 0) }));
serve(Promise.resolve({ default: createScene }));

serve((game): Scene<{ x: number }> => ({
  setup: ({ random }) => ({ x: random() }),
  update: ({ state, seeking }) => state.x > 1 && !seeking && game.restart(),
  // @ts-expect-error The state has no such field.
  draw: ({ state }) => state.y,
}));

// @ts-expect-error There is no DOM here.
document.createElement('canvas');
// @ts-expect-error Only the time can be set.
serve((game) => ({ update: () => void (game.paused = true) }));
// @ts-expect-error An address is no scene.
serve('fluid.js');
