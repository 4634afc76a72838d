// Two chemicals on a grid, after the Gray–Scott model: the second feeds on the first.
const [COLUMNS, ROWS] = [192, 108];
const CELLS = COLUMNS * ROWS;
const ROUNDS_IN_A_STEP = 14;

// Scratch space, which carries nothing from one step to the next.
const [nextFood, nextLife] = [0, 0].map(() => new Float32Array(CELLS));
const pixels = new ImageData(COLUMNS, ROWS);
const stencil = new OffscreenCanvas(COLUMNS, ROWS).getContext('2d');

export function setup({ random }) {
  const life = new Float32Array(CELLS);
  for (let speck = 0; speck < 14; speck += 1) {
    const corner =
      Math.floor(random() * (ROWS - 5)) * COLUMNS + Math.floor(random() * (COLUMNS - 5));
    for (let row = 0; row < 5; row += 1)
      life.fill(0.5, corner + row * COLUMNS, corner + row * COLUMNS + 5);
  }
  return { food: new Float32Array(CELLS).fill(1), life };
}

export function update({ state: { food, life }, params: { feed, decay } }) {
  for (let round = 0; round < ROUNDS_IN_A_STEP; round += 1) {
    for (let cell = 0; cell < CELLS; cell += 1) {
      const left = cell === 0 ? CELLS - 1 : cell - 1;
      const right = cell === CELLS - 1 ? 0 : cell + 1;
      const up = cell < COLUMNS ? cell + CELLS - COLUMNS : cell - COLUMNS;
      const down = cell >= CELLS - COLUMNS ? cell + COLUMNS - CELLS : cell + COLUMNS;
      const foodFlow = food[left] + food[right] + food[up] + food[down] - 4 * food[cell];
      const lifeFlow = life[left] + life[right] + life[up] + life[down] - 4 * life[cell];
      const eaten = food[cell] * life[cell] * life[cell];
      nextFood[cell] = food[cell] + 0.2 * foodFlow - eaten + feed * (1 - food[cell]);
      const alive = life[cell] + 0.1 * lifeFlow + eaten - (feed + decay) * life[cell];
      // Processors are slow with numbers that are all but 0.
      nextLife[cell] = alive < 1e-9 ? 0 : alive;
    }
    food.set(nextFood);
    life.set(nextLife);
  }
}

export function draw({ ctx, state: { life }, width, height, params: { cool } }) {
  for (let cell = 0; cell < CELLS; cell += 1)
    pixels.data[4 * cell + 3] = 1500 * (life[cell] - 0.12);
  stencil.putImageData(pixels, 0, 0);
  ctx.drawImage(stencil.canvas, 0, 0, width, height);
  ctx.globalCompositeOperation = 'source-in';
  ctx.fillStyle = cool;
  ctx.fillRect(0, 0, width, height);
}
