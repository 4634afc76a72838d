import MainLoop from 'mainloop.js';
import { addCanvas } from '../page/canvas.js';

export const modes = ['cap', 'fixed'];

export function start({ mode, fps = 60, size, update, draw }) {
  const { canvas, clearAnd } = addCanvas(size);
  MainLoop.resetFrameDelta();
  MainLoop.setSimulationTimestep(1000 / fps)
    .setMaxAllowedFPS(mode === 'cap' ? fps : Infinity)
    .setUpdate((delta) => update(delta / 1000))
    .setDraw(() => clearAnd(draw))
    .setEnd((_fps, panic) => panic && MainLoop.resetFrameDelta())
    .start();
  return () => {
    MainLoop.stop();
    canvas.remove();
  };
}
