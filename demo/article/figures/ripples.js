import { centred, dot, GOLD, TEAL } from '../pen.js';

const SOURCES = [
  [-60, 0],
  [60, 0],
];

export default centred((ctx, time) => {
  for (let x = -235; x < 240; x += 10) {
    for (let y = -130; y < 135; y += 10) {
      const from = ([sourceX, sourceY]) =>
        Math.sin(Math.hypot(x - sourceX, y - sourceY) / 10 - time * 3);
      const level = (from(SOURCES[0]) + from(SOURCES[1]) + 2) / 4;
      const size = 1 + 7 * level;
      ctx.fillStyle = level > 0.75 ? '#c9fff6' : TEAL;
      ctx.globalAlpha = 0.2 + 0.8 * level;
      ctx.fillRect(x - size / 2, y - size / 2, size, size);
    }
  }
  ctx.globalAlpha = 1;
  for (const source of SOURCES) dot(ctx, source, 6, GOLD);
});
