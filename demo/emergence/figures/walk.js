// The picture is never cleared, so each draw adds only the newest footprints.
export const setup = () => ({ x: 0, y: -1, footprints: [] });

export function update({ state, frame, random, params: { corners, leap } }) {
  // Slowly at first, so that the reader can follow.
  const leaps = Math.min(60, Math.floor((frame / 40) ** 2) + Number(frame % 6 === 0));
  state.footprints = Array.from({ length: leaps }, () => {
    const corner = Math.floor(random() * corners);
    const [x, y] = placeOf(corner, corners);
    state.x += (x - state.x) * leap;
    state.y += (y - state.y) * leap;
    return { x: state.x, y: state.y, corner };
  });
}

function placeOf(corner, corners) {
  const angle = (2 * Math.PI * corner) / corners;
  return [Math.sin(angle), -Math.cos(angle)];
}

export function draw({ ctx, state, frame, width, height, params: { corners, ink, hot, cool } }) {
  const lowest = placeOf(Math.floor(corners / 2), corners)[1];
  const radius = (height - 36) / (1 + lowest);
  ctx.translate(width / 2, 18 + radius);
  const dot = (x, y, size, color) => {
    ctx.fillStyle = color;
    ctx.fillRect(radius * x - size / 2, radius * y - size / 2, size, size);
  };
  for (let corner = 0; frame === 0 && corner < corners; corner += 1)
    dot(...placeOf(corner, corners), 8, ink);
  for (const { x, y, corner } of state.footprints)
    dot(x, y, frame < 60 ? 2 : 1, [hot, cool, ink][corner % 3]);
}
