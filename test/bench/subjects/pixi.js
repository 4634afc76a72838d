import { Ticker } from 'pixi.js';
import { addCanvas } from '../page/canvas.js';

export const modes = ['measured', 'cap'];

export function start({ mode, fps, size, update, draw }) {
  const { canvas, clearAnd } = addCanvas(size);
  const ticker = new Ticker();
  if (mode === 'cap') ticker.maxFPS = fps;
  ticker.add(({ deltaMS }) => {
    update(deltaMS / 1000);
    clearAnd(draw);
  });
  ticker.start();
  return () => {
    ticker.destroy();
    canvas.remove();
  };
}
