import { GameLoop } from 'kontra';
import { addCanvas } from '../page/canvas.js';

// Its fps sets the step. It draws on every refresh.
export const modes = ['fixed'];

export function start({ fps, size, update, draw }) {
  const { canvas, ctx } = addCanvas(size);
  const loop = GameLoop({ fps, context: ctx, update, render: () => draw(ctx) });
  loop.start();
  return () => {
    loop.stop();
    canvas.remove();
  };
}
