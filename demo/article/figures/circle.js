import { centred, dot, GOLD, line, PINK, polar, ring, TEAL, TURN, WHITE } from '../pen.js';

const RADIUS = 88;

export default centred((ctx, time) => {
  const angle = (-time * TURN) / 4;
  const centre = [0, -20];
  const point = polar(RADIUS, angle, centre);
  const foot = [point[0], centre[1]];
  ring(ctx, centre, RADIUS);
  line(ctx, [centre, foot], PINK, 2);
  line(ctx, [foot, point], TEAL, 2);
  line(ctx, [centre, point], WHITE);
  for (let age = 12; age >= 0; age--)
    dot(ctx, polar(RADIUS, angle + age * 0.11, centre), 8 - age * 0.6, GOLD);
});
