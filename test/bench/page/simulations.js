// The scenes that the benchmark seeks in.
const [WIDTH, HEIGHT] = [640, 360];
const SIDE = 256;

/** From 0 up to 1. Not `event.random()`, so that `frame-skip`, which has no `setup`, gets the same flock. */
const scatter = (index) => Math.abs(1e4 * Math.sin(index + 1)) % 1;

/** 160 birds, each of which looks at every other. */
export const Flock = {
  setup: () => ({
    birds: Array.from({ length: 160 }, (_, index) => ({
      x: scatter(4 * index) * WIDTH,
      y: scatter(4 * index + 1) * HEIGHT,
      vx: scatter(4 * index + 2) - 0.5,
      vy: scatter(4 * index + 3) - 0.5,
    })),
  }),
  update({ state: { birds }, dt }) {
    for (const bird of birds) {
      let { vx, vy } = bird;
      for (const other of birds) {
        const dx = other.x - bird.x;
        const dy = other.y - bird.y;
        const squared = dx * dx + dy * dy;
        if (squared > 1600) continue;
        const pull = squared < 200 ? -0.3 : 0.01;
        vx += (other.vx + dx * pull) * dt;
        vy += (other.vy + dy * pull) * dt;
      }
      const speed = Math.hypot(vx, vy);
      bird.vx = vx / speed;
      bird.vy = vy / speed;
      bird.x = (bird.x + 80 * bird.vx * dt + WIDTH) % WIDTH;
      bird.y = (bird.y + 80 * bird.vy * dt + HEIGHT) % HEIGHT;
    }
  },
  draw({ state, ctx }) {
    for (const { x, y } of state.birds) ctx.fillRect(x, y, 3, 3);
  },
};

/** Heat that spreads over a square, in two buffers. */
export const Grid = {
  setup: () => ({
    heat: Float32Array.from({ length: SIDE * SIDE }, (_, cell) => scatter(cell)),
    next: new Float32Array(SIDE * SIDE),
  }),
  update({ state }) {
    const { heat, next } = state;
    for (let cell = SIDE; cell < heat.length - SIDE; cell += 1) {
      next[cell] = (heat[cell - 1] + heat[cell + 1] + heat[cell - SIDE] + heat[cell + SIDE]) / 4;
    }
    Object.assign(state, { heat: next, next: heat });
  },
  draw({ state, ctx }) {
    const image = ctx.createImageData(SIDE, SIDE);
    state.heat.forEach((heat, cell) => (image.data[4 * cell + 3] = 255 * heat));
    ctx.putImageData(image, 0, 0);
  },
};

/** The flock of the guide. */
export const GuideFlock = {
  setup() {
    const hatch = (_, index) => ({
      x: scatter(3 * index) * WIDTH,
      y: scatter(3 * index + 1) * HEIGHT,
      angle: scatter(3 * index + 2) * 6.28,
    });
    return { birds: Array.from({ length: 120 }, hatch) };
  },
  update({ state: { birds }, dt }) {
    for (const bird of birds) {
      const near = birds.filter(({ x, y }) => (x - bird.x) ** 2 + (y - bird.y) ** 2 < 40 ** 2);
      const pull = near.reduce((sum, { angle }) => sum + Math.sin(angle - bird.angle), 0);
      bird.angle += ((4 * pull) / near.length + 10 * (Math.random() - 0.5)) * dt;
      bird.x = (bird.x + 80 * Math.cos(bird.angle) * dt + WIDTH) % WIDTH;
      bird.y = (bird.y + 80 * Math.sin(bird.angle) * dt + HEIGHT) % HEIGHT;
    }
  },
  draw({ ctx, state }) {
    for (const { x, y, angle } of state.birds) {
      ctx.moveTo(x, y);
      ctx.lineTo(x - 10 * Math.cos(angle), y - 10 * Math.sin(angle));
    }
    ctx.stroke();
  },
};

/** Does next to nothing, so that only the element's own costs show. */
const counter = (makeBallast, remakeEvery) => ({
  setup: () => ({ count: 0, ballast: makeBallast(0) }),
  update({ state }) {
    if (++state.count % remakeEvery === 0) state.ballast = makeBallast(state.count);
  },
  draw: ({ ctx, state }) => ctx.fillRect(state.count % WIDTH, 0, 1, 1),
});

export const Empty = counter(() => 0);
export const Ballast = counter(() => new Uint8Array(100_000));
export const FrozenLists = counter((count) => Object.freeze(Array(250_000).fill(count)), 10);
export const LongStrings = counter((count) => JSON.stringify(Array(200_000).fill(count)), 10);

class World {}

/** Cannot be copied, and takes 0.2 ms a step. */
export const SlowClasses = {
  setup: () => new World(),
  update() {
    for (const end = performance.now() + 0.2; performance.now() < end;);
  },
  draw: ({ ctx, frame }) => ctx.fillRect(frame % WIDTH, 0, 1, 1),
};
