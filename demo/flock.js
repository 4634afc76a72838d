document.querySelector('#flock').scene = {
  setup: ({ random, width, height }) =>
    Array.from({ length: 140 }, () => ({
      x: random() * width,
      y: random() * height,
      angle: random() * 2 * Math.PI,
    })),

  update({ state: birds, dt, random, width, height }) {
    for (const bird of birds) {
      // Each bird turns to fly the way of those near it.
      let turn = 10 * (random() - 0.5);
      for (const { x, y, angle } of birds) {
        const [dx, dy] = [x - bird.x, y - bird.y];
        if (dx * dx + dy * dy > 30 * 30) continue;
        turn += 0.6 * Math.sin(angle - bird.angle);
      }
      bird.angle += turn * dt;
      bird.x += 70 * Math.cos(bird.angle) * dt;
      bird.y += 70 * Math.sin(bird.angle) * dt;
      bird.x = (bird.x + width) % width;
      bird.y = (bird.y + height) % height;
    }
  },

  draw({ ctx, state: birds }) {
    ctx.lineWidth = 2;
    for (const { x, y, angle } of birds) {
      ctx.strokeStyle = `hsl(${angle}rad 85% 70%)`;
      ctx.beginPath();
      for (const a of [angle - 0.5, angle + 0.5]) {
        ctx.moveTo(x, y);
        ctx.lineTo(x - 8 * Math.cos(a), y - 8 * Math.sin(a));
      }
      ctx.stroke();
    }
  },
};
