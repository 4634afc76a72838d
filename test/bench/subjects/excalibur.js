import { Color, Engine, Flags } from 'excalibur';

export const modes = ['measured', 'cap', 'fixed'];

// The others draw on a 2D canvas too.
Flags.useCanvasGraphicsContext();

export function start({ mode, fps, size: [width, height], update, draw }) {
  const engine = new Engine({
    width,
    height,
    backgroundColor: Color.Transparent,
    suppressConsoleBootMessage: true,
    suppressPlayButton: true,
    ...{ cap: { maxFps: fps }, fixed: { fixedUpdateFps: fps } }[mode],
  });
  const ctx = engine.canvas.getContext('2d');
  engine.on('postupdate', ({ elapsed }) => update(elapsed / 1000));
  engine.on('postdraw', () => draw(ctx));
  engine.start();
  return () => engine.dispose();
}
