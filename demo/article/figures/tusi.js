import { centred, dot, line, polar, rainbow, ring, TURN } from '../pen.js';

export default centred((ctx, time) => {
  const angles = Array.from({ length: 10 }, (_, index) => (index * TURN) / 20);
  ring(ctx, [0, 0], 112);
  for (const angle of angles) line(ctx, [polar(-112, angle), polar(112, angle)]);
  angles.forEach((angle, index) =>
    dot(ctx, polar(112 * Math.cos(time - angle), angle), 7, rainbow(index / 9)),
  );
});
