export const TURN = 2 * Math.PI;
export const [GOLD, TEAL, PINK, FAINT, WHITE] = [
  '#ffc15e',
  '#5fd4c4',
  '#ff7eb6',
  '#4a5080',
  '#fff',
];

export function polar(radius, angle, [x, y] = [0, 0]) {
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

export function dot(ctx, [x, y], radius, color) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, TURN);
  ctx.fillStyle = color;
  ctx.fill();
}

export function ring(ctx, [x, y], radius) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, TURN);
  Object.assign(ctx, { strokeStyle: FAINT, lineWidth: 1.5 });
  ctx.stroke();
}

export function line(ctx, points, color = FAINT, lineWidth = 1.5) {
  ctx.beginPath();
  for (const [x, y] of points) ctx.lineTo(x, y);
  Object.assign(ctx, { strokeStyle: color, lineWidth, lineJoin: 'round', lineCap: 'round' });
  ctx.stroke();
}

/** The points that `pointAt` gives as its argument goes from `from` to `to`. */
export function trace(from, to, pointAt, pieces = 240) {
  return Array.from({ length: pieces + 1 }, (_, index) =>
    pointAt(from + ((to - from) * index) / pieces),
  );
}

/** From gold at 0, through pink, to blue at 1. */
export const rainbow = (fraction) => `hsl(${45 - 230 * fraction} 90% 68%)`;

/** A scene drawn with its origin in the middle. The head start makes a good still picture. */
export function centred(drawAt) {
  return {
    draw({ ctx, time, width, height, params }) {
      ctx.translate(width / 2, height / 2);
      drawAt(ctx, time + 3.5, params);
    },
  };
}
