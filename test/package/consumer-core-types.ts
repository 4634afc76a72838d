// Compiled in a project that has installed the package, and imports only its core.
import { FrameEvent, GameCanvasElement, LagEvent } from 'game-canvas/core.js';

const game = new GameCanvasElement();
game.addEventListener('draw', ({ ctx, dt }) => ctx.fillRect(dt, 0, 1, 1));
game.addEventListener('lag', (event: LagEvent) => event.dropped.toFixed());
game.onupdate = (event: FrameEvent) => event.time.toFixed();
game.fps = '30';
game.step();

// @ts-expect-error There is no such fit.
game.fit = 'strech';
