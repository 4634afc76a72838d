import { centred, dot, polar, rainbow, TURN } from '../pen.js';

const GOLDEN_ANGLE = (TURN * (3 - Math.sqrt(5))) / 2;

export default centred((ctx, time) => {
  const born = time * 12;
  for (let seed = Math.floor(born); seed > born - 420; seed--) {
    const age = (born - seed) / 420;
    const size = Math.min(2 + 3 * Math.sqrt(age), 40 * (1 - age));
    dot(ctx, polar(124 * Math.sqrt(age), seed * GOLDEN_ANGLE), size, rainbow(age / 2));
  }
});
