import { centred, dot, GOLD, line, PINK, polar, ring, TEAL, TURN, WHITE } from '../pen.js';

export default centred((ctx, time) => {
  const angle = (-time * TURN) / 4;
  const centre = [0, 0];
  const point = polar(100, angle);
  const foot = [point[0], 0];
  ring(ctx, centre, 100);
  line(ctx, [centre, foot], PINK, 2);
  line(ctx, [foot, point], TEAL, 2);
  line(ctx, [centre, point], WHITE);
  for (let age = 12; age >= 0; age--) dot(ctx, polar(100, angle + age * 0.11), 8 - age * 0.6, GOLD);
});
