import { centred, dot, GOLD, line, PINK, trace, TURN } from '../pen.js';

export default centred((ctx, time) => {
  const pointAt = (angle) => [160 * Math.sin(3 * angle + time / 3), 100 * Math.sin(2 * angle)];
  line(ctx, trace(0, TURN, pointAt), PINK, 2.5);
  dot(ctx, pointAt(time / 2), 7, GOLD);
});
