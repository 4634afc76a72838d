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

interface Flock {
  birds: { x: number }[];
}
const flock: Scene<Flock> = {
  setup: ({ random }) => ({ birds: [{ x: random() }] }),
  update: ({ state, dt, seeking }) => seeking || state.birds.push({ x: dt }),
  draw: ({ ctx, detail }) => ctx.fillRect(detail.state.birds.length, 0, 1, 1),
};
const flockModule = {
  setup: (): Flock => ({ birds: [] }),
  update: ({ state }: FrameEvent<Flock>) => state.birds.pop(),
};
game.scene = flock;
game.scene = async () => flockModule;
game.scene = { setup: () => ({ count: 0 }), draw: onDraw };
serve(() => flock);

const withInferredState = <State>(scene: Scene<State>): Scene<State> => scene;
withInferredState({
  setup: ({ random }) => ({ x: random() }),
  update: ({ state }) => state.x.toFixed(),
});

game.simulation = true;
game.seed = 'Wolves';
game.seed = 7;
game.posterTime = '4s';
game.addEventListener('setup', ({ random }) => random().toFixed());
game.addEventListener('seeked', () => game.seeking || game.restart());
game.addEventListener('timeupdate', ({ timeStamp }) => timeStamp.toFixed());

export const wrongFlocks: Scene<Flock>[] = [
  // @ts-expect-error It must return the state.
  { setup: () => ({ fish: [] }) },
  // @ts-expect-error It cannot wait.
  { setup: async () => ({ birds: [] }) },
  // @ts-expect-error The state has no such field.
  { draw: ({ state }) => state.fish },
];
// @ts-expect-error A listener's state is unknown.
game.addEventListener('update', ({ state }) => state.birds);
// @ts-expect-error Only the element knows whether it seeks.
game.seeking = true;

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

const walker: import('game-canvas').Scene<{ x: number }> = { setup: () => ({ x: 0 }), draw() {} };
export const x: number = (await import('game-canvas/simulate.js')).simulate(walker).state.x;
