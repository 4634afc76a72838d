import { centred, dot, TURN, WHITE } from '../pen.js';
import { drawSum } from '../waves.js';

export default centred((ctx, time) => {
  const wave = (direction) => (x) => Math.sin((x / 176 - (direction * time) / 3) * TURN);
  drawSum(ctx, wave(1), wave(-1));
  for (let x = -176; x <= 176; x += 88) dot(ctx, [x, 30], 4, WHITE);
});
