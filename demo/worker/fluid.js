// Ink in water. This one file runs on the page and in a worker, and never asks which.
// The water's flow is solved on a coarse grid, and carries the ink on a much finer one.
const COLUMNS = 128;
const ROWS = 72;
const PRESSURE_PASSES = 24;
const CURLINESS = 5;
/** The share of speed, and of colour, that is lost in a second. */
const DRAG = 0.25;
const FADE = 0.05;
const LONGEST_STEP = 1 / 20;
const NIGHT = [14, 16, 38];
const INKS = [
  [255, 193, 94],
  [255, 92, 87],
  [142, 45, 160],
  NIGHT,
  [24, 92, 205],
  [46, 214, 200],
  [250, 246, 228],
  NIGHT,
];

const clamp = (value, low, high) => (value < low ? low : value > high ? high : value);
const mix = (from, to, share) => from + (to - from) * share;

/** The inks in turn, each with a short blend into the next. */
function inkAt(position, channel) {
  const index = Math.floor(position);
  const blend = clamp((position - index) * 3 - 2, 0, 1);
  return mix(
    INKS.at(index % INKS.length)[channel],
    INKS.at((index + 1) % INKS.length)[channel],
    blend,
  );
}

/** Reads between four neighbours, of which `at` is the top left. */
function between(values, at, toRight, toBelow, across, down) {
  const top = mix(values[at], values[at + toRight], across);
  const bottom = mix(values[at + toBelow], values[at + toBelow + toRight], across);
  return mix(top, bottom, down);
}

function sample(field, x, y) {
  const left = clamp(x, 0, COLUMNS - 1.001);
  const top = clamp(y, 0, ROWS - 1.001);
  const column = left | 0;
  const row = top | 0;
  return between(field, row * COLUMNS + column, 1, COLUMNS, left - column, top - row);
}

/** Visits each cell of a round patch, with a weight that falls from 1 in the middle to 0. */
function forPatch(columns, rows, x, y, radius, visit) {
  for (let row = Math.max(1, Math.ceil(y - radius)); row < Math.min(rows - 1, y + radius); row++) {
    const end = Math.min(columns - 1, x + radius);
    for (let column = Math.max(1, Math.ceil(x - radius)); column < end; column++) {
      const weight = 1 - ((column - x) ** 2 + (row - y) ** 2) / radius ** 2;
      if (weight > 0) visit(row * columns + column, weight);
    }
  }
}

/** Speeds are in cells a second. The outermost cells are walls, which the water slides along. */
class Water {
  speedX = new Float32Array(COLUMNS * ROWS);
  speedY = new Float32Array(COLUMNS * ROWS);
  #pressure = new Float32Array(COLUMNS * ROWS);
  #scratch = new Float32Array(COLUMNS * ROWS);

  push(x, y, speedX, speedY) {
    forPatch(COLUMNS, ROWS, x, y, 4.5, (cell, weight) => {
      this.speedX[cell] = mix(this.speedX[cell], speedX, weight / 2);
      this.speedY[cell] = mix(this.speedY[cell], speedY, weight / 2);
    });
  }

  flow(dt) {
    this.#keepEddies(dt);
    this.#carrySpeed(dt);
    this.#keepVolume();
  }

  /** A grid smooths small eddies away, so each is given a little of its spin back. */
  #keepEddies(dt) {
    const { speedX, speedY } = this;
    const spin = this.#scratch;
    forInnerCells((cell) => {
      spin[cell] =
        speedY[cell + 1] - speedY[cell - 1] - speedX[cell + COLUMNS] + speedX[cell - COLUMNS];
    });
    forInnerCells((cell) => {
      const slopeX = Math.abs(spin[cell + 1]) - Math.abs(spin[cell - 1]);
      const slopeY = Math.abs(spin[cell + COLUMNS]) - Math.abs(spin[cell - COLUMNS]);
      const force = (CURLINESS * dt * spin[cell]) / 4 / (Math.hypot(slopeX, slopeY) + 0.001);
      speedX[cell] += force * slopeY;
      speedY[cell] -= force * slopeX;
    });
  }

  /** Each cell takes the speed of the place that its water came from. */
  #carrySpeed(dt) {
    const [oldX, oldY] = [this.speedX.slice(), this.speedY.slice()];
    const kept = 1 - DRAG * dt;
    forInnerCells((cell, column, row) => {
      const x = column - oldX[cell] * dt;
      const y = row - oldY[cell] * dt;
      this.speedX[cell] = kept * sample(oldX, x, y);
      this.speedY[cell] = kept * sample(oldY, x, y);
    });
  }

  /** Water cannot be squeezed: pressure builds where it gathers, and pushes it aside. */
  #keepVolume() {
    const { speedX, speedY } = this;
    const [pressure, outflow] = [this.#pressure, this.#scratch];
    forInnerCells((cell) => {
      outflow[cell] =
        (speedX[cell + 1] - speedX[cell - 1] + speedY[cell + COLUMNS] - speedY[cell - COLUMNS]) / 2;
    });
    const settle = (cell) => {
      const around =
        pressure[cell - 1] +
        pressure[cell + 1] +
        pressure[cell - COLUMNS] +
        pressure[cell + COLUMNS];
      pressure[cell] = (around - outflow[cell]) / 4;
    };
    for (let pass = 0; pass < PRESSURE_PASSES; pass++) {
      forInnerCells(settle);
      copyToTopAndBottom(pressure);
      copyToSides(pressure);
    }
    forInnerCells((cell) => {
      speedX[cell] -= (pressure[cell + 1] - pressure[cell - 1]) / 2;
      speedY[cell] -= (pressure[cell + COLUMNS] - pressure[cell - COLUMNS]) / 2;
    });
    copyToTopAndBottom(speedX);
    copyToSides(speedY);
  }
}

function forInnerCells(visit) {
  for (let row = 1; row < ROWS - 1; row++) {
    for (let column = 1; column < COLUMNS - 1; column++) visit(row * COLUMNS + column, column, row);
  }
}

function copyToTopAndBottom(field) {
  field.copyWithin(0, COLUMNS, 2 * COLUMNS);
  field.copyWithin(-COLUMNS, -2 * COLUMNS, -COLUMNS);
}

function copyToSides(field) {
  for (let start = 0; start < field.length; start += COLUMNS) {
    field[start] = field[start + 1];
    field[start + COLUMNS - 1] = field[start + COLUMNS - 2];
  }
}

/** A picture of `detail` by `detail` pixels for each cell of water. Nearly all the time goes here. */
class Ink {
  constructor(detail) {
    this.detail = detail;
    this.width = COLUMNS * detail;
    this.height = ROWS * detail;
    this.image = new ImageData(this.width, this.height);
    this.sheet = new OffscreenCanvas(this.width, this.height).getContext('2d');
    // Bytes are too coarse to fade slowly.
    this.colours = new Float32Array(this.image.data.length).fill(255);
    this.spare = this.colours.slice();
    this.#marble();
  }

  drop(x, y, position) {
    const { colours, detail } = this;
    const colour = NIGHT.map((_, channel) => inkAt(position, channel));
    forPatch(this.width, this.height, x * detail, y * detail, 3 * detail, (pixel, weight) => {
      for (let channel = 0; channel < 3; channel++) {
        const at = 4 * pixel + channel;
        colours[at] = mix(colours[at], colour[channel], Math.min(1, 2 * weight));
      }
    });
  }

  /** Each pixel takes the colour of the place that its water came from. */
  drift({ speedX, speedY }, dt) {
    const { colours, spare, width, height, detail } = this;
    for (let y = 0, pixel = 0; y < height; y++) {
      for (let x = 0; x < width; x++, pixel += 4) {
        const fromX = clamp(
          x - sample(speedX, x / detail, y / detail) * detail * dt,
          0,
          width - 1.001,
        );
        const fromY = clamp(
          y - sample(speedY, x / detail, y / detail) * detail * dt,
          0,
          height - 1.001,
        );
        const left = fromX | 0;
        const top = fromY | 0;
        const from = 4 * (top * width + left);
        for (let channel = 0; channel < 3; channel++) {
          const colour = between(colours, from + channel, 4, 4 * width, fromX - left, fromY - top);
          spare[pixel + channel] = mix(colour, NIGHT[channel], FADE * dt);
        }
      }
    }
    [this.colours, this.spare] = [spare, colours];
  }

  paint(ctx, width, height) {
    this.image.data.set(this.colours);
    this.sheet.putImageData(this.image, 0, 0);
    ctx.drawImage(this.sheet.canvas, 0, 0, width, height);
  }

  /** Starts from stripes that have been combed into waves. */
  #marble() {
    for (let pixel = 0; pixel < this.width * this.height; pixel++) {
      let x = (pixel % this.width) / this.height;
      let y = Math.floor(pixel / this.width) / this.height;
      for (let comb = 1; comb <= 3; comb++) {
        x += (0.26 / comb) * Math.sin(4.5 * comb * y + comb);
        y += (0.26 / comb) * Math.sin(3.5 * comb * x + 2 * comb);
      }
      for (let channel = 0; channel < 3; channel++) {
        this.colours[4 * pixel + channel] = inkAt(11 * y + 3 * x, channel);
      }
    }
  }
}

export default function (game) {
  const water = new Water();
  let ink;
  /** Where each finger, or the mouse, was in the last update. */
  let places = new Map();

  function followDetail() {
    const detail = clamp(Math.round(game.dataset.detail) || 6, 1, 12);
    if (ink?.detail !== detail) ink = new Ink(detail);
  }

  /** Three jets wander about, so that the water is never still. */
  function runJets(time) {
    for (let jet = 0; jet < 3; jet++) {
      const angle = time * 0.3 + (jet * 2 * Math.PI) / 3;
      const x = COLUMNS * (0.5 + 0.36 * Math.cos(angle));
      const y = ROWS * (0.5 + 0.3 * Math.sin(angle));
      const aim = angle + Math.PI + 0.9 * Math.sin(time * 1.3 + jet);
      water.push(x, y, 34 * Math.cos(aim), 34 * Math.sin(aim));
      ink.drop(x, y, time * 2.2 + jet * 3);
    }
  }

  /** Goes a cell at a time, so that a quick stroke leaves no gaps. */
  function stir(from, to, dt, time) {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const steps = Math.ceil(Math.hypot(across, down));
    for (let step = 1; step <= steps; step++) {
      const [x, y] = [from.x + (across * step) / steps, from.y + (down * step) / steps];
      water.push(x, y, clamp(across / dt, -120, 120), clamp(down / dt, -120, 120));
      if (to.down) ink.drop(x, y, time * 4);
    }
    if (to.down) ink.drop(to.x, to.y, time * 4);
  }

  function followPointers({ input: { pointer, pointers }, dt, time, width, height }) {
    const hovering = pointer.over ? [{ ...pointer, id: 'hover' }] : [];
    const before = places;
    places = new Map();
    for (const { id, x, y, down, pressed } of pointers.length > 0 ? pointers : hovering) {
      const place = { x: (x / width) * COLUMNS, y: (y / height) * ROWS, down: down || pressed };
      stir(before.get(id) ?? place, place, dt, time);
      places.set(id, place);
    }
  }

  return {
    update(event) {
      if (event.dt === 0) return;
      const dt = Math.min(event.dt, LONGEST_STEP);
      followDetail();
      runJets(event.time);
      followPointers(event);
      water.flow(dt);
      ink.drift(water, dt);
    },
    draw({ ctx, width, height }) {
      followDetail();
      ink.paint(ctx, width, height);
    },
  };
}
