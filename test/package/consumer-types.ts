// Compiled in a project that has installed the package. It must need no casts.
import { FrameEvent, GameCanvasElement, LagEvent } from 'game-canvas';
import type {
  FrameDetail,
  FramesOptions,
  GameCanvasAttributes,
  GameCanvasEventMap,
  Input,
  ListedPointer,
  PointerState,
  Scene,
} from 'game-canvas';
import * as unregistered from 'game-canvas/element.js';
import { recordVideo, type VideoOptions } from 'game-canvas/record.js';
import { serve, type WorkerGame } from 'game-canvas/worker.js';

const game: GameCanvasElement =
  document.querySelector('game-canvas') ?? new unregistered.GameCanvasElement();
game.addEventListener('draw', ({ ctx, dt }) => ctx.fillRect(dt, 0, 1, 1));
game.addEventListener(
  'update',
  ({ input, detail }) => input.pressed('Space') && detail.dt.toFixed(),
);
game.addEventListener('lag', (event: LagEvent) => event.dropped.toFixed());
game.addEventListener('click', (event) => game.toScene(event).x.toFixed());
game.addEventListener('my-own-event', (event) => event.type, { once: true });

const onDraw = (event: FrameEvent): void => event.ctx.beginPath();
game.ondraw = onDraw;
game.removeEventListener('draw', onDraw);
game.fps = '30';
game.keys = 'Space';
export const asElement: HTMLElement = document.createElement('game-canvas');
export const video: Blob = await recordVideo(game, { seconds: 1, format: 'mp4' });
for await (const canvas of game.frames({ count: 1 })) canvas.toDataURL();

const portable = (host: WorkerGame): Scene => ({ draw: () => host.ctx.save() });
serve(portable);
game.scene = portable;
game.scene = () => new Worker(new URL('./fluid.js', import.meta.url), { type: 'module' });
game.worker = true;

export type Named = [FrameDetail, GameCanvasEventMap, Input, ListedPointer, PointerState];
export const options: [FramesOptions, VideoOptions] = [{ count: 1 }, { seconds: 1 }];
export const attributes: GameCanvasAttributes = {
  fps: '30fps',
  'frame-skip': true,
  ondraw: onDraw,
};

// @ts-expect-error There is no such fit.
game.fit = 'strech';
// @ts-expect-error The frame count is read-only.
game.frame = 0;
// @ts-expect-error A draw has no such field.
game.addEventListener('draw', ({ delta }) => delta);
