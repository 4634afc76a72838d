import { centred, dot, line, rainbow, TURN } from '../pen.js';

export default centred((ctx, time) => {
  for (let index = 0; index < 15; index++) {
    const bob = [index * 26 - 182, 80 * Math.cos(((20 + index) * time * TURN) / 60) - 20];
    line(ctx, [[bob[0], -20], bob]);
    dot(ctx, bob, 9, rainbow(index / 14));
  }
});
