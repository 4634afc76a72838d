// The whole game as plain data and one function. It knows nothing of the page, so a test can play it.
/** The least that is shown. */
export const FIELD = { width: 240, height: 135 };
export const GROUND = 112;
export const CHICKEN = { x: 36, width: 10, height: 13 };
export const KINDS = {
  hay: { width: 14, height: 11, altitude: 0, pace: 1, fromSecond: 0 },
  stack: { width: 14, height: 22, altitude: 0, pace: 1, fromSecond: 8 },
  crow: { width: 14, height: 8, altitude: 22, pace: 1.15, fromSecond: 15 },
  fox: { width: 22, height: 11, altitude: 0, pace: 1.3, fromSecond: 25 },
  corn: { width: 7, height: 9, altitude: 44, pace: 1 },
};

// Lengths are in scene units, and times in seconds.
const GRAVITY = 800;
const JUMP_SPEED = 250;
const FLAP_SPEED = 190;
const SPAWN_X = 250;
/** A wide screen shows what lies behind the chicken. */
const GONE_X = -400;
const CORN_POINTS = 25;
/** A press this long before landing still jumps. */
const JUMP_GRACE = 0.1;
/** Keeps a desperate last press from skipping the end of the game. */
const RESTART_DELAY = 0.5;

export function newGame(phase) {
  return {
    phase,
    seconds: 0,
    speed: 0,
    distance: 0,
    corn: 0,
    altitude: 0,
    climb: 0,
    canFlap: false,
    jumpWanted: 0,
    things: [],
    untilNext: 0.6,
  };
}

export function scoreOf({ distance, corn }) {
  return Math.floor(distance / 10) + corn * CORN_POINTS;
}

export function mayStartRun({ phase, seconds }) {
  return phase === 'ready' || (phase === 'over' && seconds > RESTART_DELAY);
}

export function update({ state: game, dt, input, random }) {
  const pressed = input.pressed('jump') || input.pointers.some((finger) => finger.pressed);
  game.seconds += dt;
  if (game.phase !== 'running') return;
  game.speed = Math.min(95 + 2 * game.seconds, 250);
  game.distance += game.speed * dt;
  moveChicken(game, dt, input, pressed);
  moveThings(game, dt, random);
  meetThings(game);
}

function moveChicken(game, dt, input, pressed) {
  game.jumpWanted = pressed ? JUMP_GRACE : game.jumpWanted - dt;
  if (game.altitude === 0 && game.jumpWanted > 0) {
    Object.assign(game, { climb: JUMP_SPEED, canFlap: true, jumpWanted: 0 });
  } else if (pressed && game.canFlap && game.altitude > 0) {
    Object.assign(game, { climb: FLAP_SPEED, canFlap: false, jumpWanted: 0 });
  }
  const held = input.down('jump') || input.pointers.some((finger) => finger.down);
  const cutShort = game.climb > 0 && !held ? 1.5 : 1;
  game.climb -= GRAVITY * (input.down('dive') ? 3 : cutShort) * dt;
  game.altitude = Math.max(0, game.altitude + game.climb * dt);
  if (game.altitude === 0) game.climb = 0;
}

function moveThings(game, dt, random) {
  for (const thing of game.things) thing.x -= game.speed * KINDS[thing.kind].pace * dt;
  game.things = game.things.filter(({ x }) => x > GONE_X);
  game.untilNext -= dt;
  if (game.untilNext > 0) return;

  const dangers = Object.keys(KINDS).filter((kind) => game.seconds >= KINDS[kind].fromSecond);
  const kind = dangers[Math.floor(random() * dangers.length)];
  // A faster thing starts further off, so that the gaps between arrivals stay fair.
  game.things.push({ kind, x: CHICKEN.x + (SPAWN_X - CHICKEN.x) * KINDS[kind].pace });
  if (kind !== 'crow' && random() < 0.6) game.things.push({ kind: 'corn', x: SPAWN_X + 4 });
  game.untilNext = Math.max(0.8, 1.3 - game.seconds / 100) + 0.6 * random();
}

function meetThings(game) {
  const touched = game.things.filter(({ kind, x }) => {
    const { width, height, altitude } = KINDS[kind];
    const across = x < CHICKEN.x + CHICKEN.width && x + width > CHICKEN.x;
    return across && altitude < game.altitude + CHICKEN.height && altitude + height > game.altitude;
  });
  if (touched.some(({ kind }) => kind !== 'corn')) {
    Object.assign(game, { phase: 'over', seconds: 0, speed: 0, climb: 0 });
  } else {
    game.corn += touched.length;
    game.things = game.things.filter((thing) => !touched.includes(thing));
  }
}
