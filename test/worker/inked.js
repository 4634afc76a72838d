// A scene whose picture tells when it was drawn: one mark for its time, and one for its frame.
export function draw({ ctx, time, frame, width }) {
  ctx.fillRect(Math.round(time * 2), 0, 1, 1);
  ctx.fillRect(frame % width, 1, 1, 1);
}
