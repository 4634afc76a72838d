import { createHandle } from '../handle.js';
import { dot, GOLD, TEAL } from '../pen.js';

const FIXED_SOURCE = [180, 135];
/** Makes a good still picture. */
const HEAD_START = 3.5;

function drawWater(ctx, time, sources) {
  for (let x = 5; x < 480; x += 10) {
    for (let y = 5; y < 270; y += 10) {
      const from = ([sourceX, sourceY]) =>
        Math.sin(Math.hypot(x - sourceX, y - sourceY) / 10 - time * 3);
      const level = (from(sources[0]) + from(sources[1]) + 2) / 4;
      const size = 1 + 7 * level;
      ctx.fillStyle = level > 0.75 ? '#c9fff6' : TEAL;
      ctx.globalAlpha = 0.2 + 0.8 * level;
      ctx.fillRect(x - size / 2, y - size / 2, size, size);
    }
  }
  ctx.globalAlpha = 1;
}

export default function (figure) {
  const handle = createHandle(figure, [300, 135]);
  return {
    draw(event) {
      const { ctx, time } = event;
      const source = handle.follow(event);
      drawWater(ctx, time + HEAD_START, [FIXED_SOURCE, source]);
      dot(ctx, FIXED_SOURCE, 6, GOLD);
      handle.draw(ctx);
    },
    dispose: handle.dispose,
  };
}
