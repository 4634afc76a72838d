const SIGHT = 42;
const ELBOW_ROOM = 13;
const SPEED = 75;

export function setup({ random, width, height }) {
  const newBird = () => ({
    x: random() * width,
    y: random() * height,
    angle: 2 * Math.PI * random(),
  });
  return { birds: Array.from({ length: 170 }, newBird) };
}

/** The shorter way, in a sky that wraps round. */
const across = (gap, size) => gap - size * Math.round(gap / size);

export function update({ state: { birds }, dt, random, width, height, params: { align, gather } }) {
  const headings = birds.map(({ angle }) => [Math.cos(angle), Math.sin(angle)]);
  const turns = birds.map((bird, own) => {
    let [wishX, wishY, seen] = [0, 0, 1];
    birds.forEach((other, index) => {
      const x = across(other.x - bird.x, width);
      const y = across(other.y - bird.y, height);
      const distance = Math.sqrt(x * x + y * y);
      if (distance === 0 || distance > SIGHT) return;
      const pull = (distance < ELBOW_ROOM ? -9 : gather) / distance;
      wishX += align * headings[index][0] + pull * x;
      wishY += align * headings[index][1] + pull * y;
      seen += 1;
    });
    return (headings[own][0] * wishY - headings[own][1] * wishX) / seen;
  });
  birds.forEach((bird, index) => {
    bird.angle += (turns[index] + 8 * (random() - 0.5)) * dt;
    bird.x = (bird.x + SPEED * Math.cos(bird.angle) * dt + width) % width;
    bird.y = (bird.y + SPEED * Math.sin(bird.angle) * dt + height) % height;
  });
}

export function draw({ ctx, state: { birds }, params: { sight, ink, hot } }) {
  birds.forEach(({ x, y, angle }, index) => {
    const corner = (length, turn) =>
      ctx.lineTo(x + length * Math.cos(angle + turn), y + length * Math.sin(angle + turn));
    ctx.fillStyle = index === 0 ? hot : ink;
    ctx.beginPath();
    corner(7, 0);
    corner(6, 2.5);
    corner(2, Math.PI);
    corner(6, -2.5);
    ctx.fill();
  });
  if (!sight) return;
  ctx.beginPath();
  ctx.arc(birds[0].x, birds[0].y, SIGHT, 0, 2 * Math.PI);
  Object.assign(ctx, { strokeStyle: hot, lineWidth: 2 }).stroke();
}
