import { addCanvas } from '../page/canvas.js';

export const modes = ['measured', 'cap', 'fixed'];

/** The loops that tutorials teach. */
export function start({ mode, fps, size, update, draw }) {
  const { canvas, clearAnd } = addCanvas(size);
  let last;
  let owed = 0;
  let id = requestAnimationFrame(function frame(now) {
    id = requestAnimationFrame(frame);
    const elapsed = now - (last ??= now);
    if (mode === 'cap' && elapsed < 1000 / fps) return;
    last = now;
    if (mode === 'fixed')
      for (owed += elapsed; owed >= 1000 / fps; owed -= 1000 / fps) update(1 / fps);
    else update(elapsed / 1000);
    clearAnd(draw);
  });
  return () => {
    cancelAnimationFrame(id);
    canvas.remove();
  };
}
