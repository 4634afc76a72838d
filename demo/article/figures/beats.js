import { centred, TURN } from '../pen.js';
import { drawSum } from '../waves.js';

export default centred((ctx, time) => {
  const wave = (cycles) => (x) => Math.sin(((x - time * 30) / 440) * cycles * TURN);
  drawSum(ctx, wave(10), wave(12));
});
