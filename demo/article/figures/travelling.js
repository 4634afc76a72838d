import { centred, dot, FAINT, GOLD, line, polar, ring, TEAL, trace } from '../pen.js';

export default centred((ctx, time) => {
  for (let row = 0; row < 5; row++) {
    const radius = 20 * 0.68 ** row;
    const pointAt = (x) => polar(radius, time * 2 - x / 40, [x, -75 + row * 40]);
    line(ctx, trace(-280, 280, pointAt), row === 0 ? TEAL : FAINT, row === 0 ? 3 : 1);
    for (let x = -264; x <= 264; x += 44) {
      ring(ctx, [x, -75 + row * 40], radius);
      dot(ctx, pointAt(x), 4, x === 0 ? GOLD : TEAL);
    }
  }
});
