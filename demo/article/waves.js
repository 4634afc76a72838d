import { dot, GOLD, line, PINK, polar, ring, TEAL, trace, TURN, WHITE } from './pen.js';

/** Stacked circles at the given multiples of one speed, and the wave that their tip traces. */
export function drawEpicycles(ctx, time, multiples) {
  const jointsAt = (moment) => {
    const joints = [[-125, 0]];
    for (const n of multiples) joints.push(polar(65 / n, (-n * moment * TURN) / 4, joints.at(-1)));
    return joints;
  };
  const joints = jointsAt(time);
  const wave = trace(0, 8, (age) => [age * 28, jointsAt(time - age).at(-1)[1]], 400);
  multiples.forEach((n, index) => ring(ctx, joints[index], 65 / n));
  line(ctx, [joints.at(-1), wave[0]]);
  line(ctx, joints, WHITE);
  line(ctx, wave, TEAL, 3);
  dot(ctx, joints.at(-1), 5, GOLD);
}

/** Two waves, and below them their sum. */
export function drawSum(ctx, first, second) {
  const plot = (baseline, wave) => trace(-220, 220, (x) => [x, baseline + 24 * wave(x)]);
  const sum = (x) => first(x) + second(x);
  line(ctx, plot(-75, first), TEAL);
  line(ctx, plot(-75, second), PINK);
  line(ctx, plot(30, sum), GOLD, 3);
}
