import p5 from 'p5';

export const modes = ['measured', 'cap'];

p5.disableFriendlyErrors = true;

export function start({ mode, fps, size, update, draw }) {
  const instance = new p5((sketch) => {
    sketch.setup = () => {
      sketch.createCanvas(...size);
      if (mode === 'cap') sketch.frameRate(fps);
    };
    sketch.draw = () => {
      update(sketch.deltaTime / 1000);
      sketch.clear();
      draw(sketch.drawingContext);
    };
  });
  return () => instance.remove();
}
