import '../../../dist/game-canvas.min.js';

export const modes = ['measured', 'cap', 'fixed'];

export function start({ mode, fps, size: [width, height], update, draw, lazy }) {
  const game = Object.assign(document.createElement('game-canvas'), { fps, width, height, lazy });
  game.frameSkip = mode === 'fixed';
  game.addEventListener('update', ({ dt }) => update(dt));
  game.addEventListener('draw', ({ ctx }) => draw(ctx));
  document.body.append(game);
  return () => game.remove();
}
