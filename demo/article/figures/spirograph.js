import { centred, line, polar, trace } from '../pen.js';

const penAt = (moment) => polar(48, -moment * 3.7, polar(72, moment * 1.6));

// A function, so that each element that shows this scene has a trail of its own.
export default function () {
  let trailEnd = -4;
  return centred((ctx, time) => {
    const pieces = Math.ceil((time - trailEnd) * 60) + 1;
    line(ctx, trace(trailEnd, time, penAt, pieces), `hsl(${time * 12} 90% 68%)`);
    trailEnd = time;
  });
}
