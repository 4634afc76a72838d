// Snowball: the whole game as plain data. Lengths are in scene units, and times in seconds.
export const RINK = 170;
export const BODY = 13;
export const BALL = 5;
export const HITS_TO_WIN = 3;
export const POSTS = [
  [0, -70],
  [0, 70],
  [-60, 0],
  [60, 0],
].map(([x, y]) => ({ x, y, radius: 15 }));

const RUN = 620;
const GRIP = 3.5;
const THROW = 270;
const RELOAD = 0.45;
const CALM_DOWN = 0.75;

export function setup() {
  const newPlayer = (side) => ({
    x: 120 * side,
    y: 0,
    speedX: 0,
    speedY: 0,
    aim: { x: -side, y: 0 },
    reload: 0,
    dazed: 0,
    hits: 0,
  });
  return {
    players: [newPlayer(-1), newPlayer(1)],
    balls: [],
    winner: null,
    calm: 0,
    isManned: false,
  };
}

/** A won round lasts until all hands are at rest, so that no press meant for it works the menu. */
export const isOver = ({ calm }) => calm >= CALM_DOWN;

const lengthOf = (x, y) => Math.sqrt(x * x + y * y);

/** What a player's hands say. A second stick aims and throws at once. */
function ordersOf(input, number) {
  const names = ['left', 'right', 'up', 'down'].map((direction) => direction + number);
  const stick = input.pads[number - 1].rightStick;
  const isAiming = lengthOf(stick.x, stick.y) > 0.4;
  return {
    move: input.vector(...names),
    aim: isAiming ? stick : null,
    throws: isAiming || input.down(`throw${number}`),
  };
}

const isBusy = ({ move, throws }) => throws || lengthOf(move.x, move.y) > 0;

/** Stands in for the second player, until somebody takes their keys or pad. */
function ordersOfRobot({ players: [rival, self] }, time, random) {
  const [x, y] = [rival.x - self.x, rival.y - self.y];
  return {
    move: { x: 0.5 * Math.cos(0.7 * time), y: 0.6 * Math.sin(1.3 * time) },
    aim: { x: x + 80 * (random() - 0.5), y: y + 80 * (random() - 0.5) },
    throws: time > 2 && random() < 0.012,
  };
}

export function update({ state, dt, time, input, random }) {
  const orders = [ordersOf(input, 1), ordersOf(input, 2)];
  if (state.winner !== null) {
    state.calm = orders.some(isBusy) ? 0 : state.calm + dt;
    return;
  }
  state.isManned ||= isBusy(orders[1]);
  if (!state.isManned) orders[1] = ordersOfRobot(state, time, random);
  state.players.forEach((player, index) => {
    skate(player, orders[index], dt);
    if (!orders[index].throws || player.reload > 0) return;
    player.reload = RELOAD;
    state.balls.push({ x: player.x, y: player.y, aim: player.aim, owner: index });
  });
  state.balls = state.balls.filter((ball) => fly(ball, state, dt));
}

function skate(player, { move, aim }, dt) {
  player.reload -= dt;
  player.dazed -= dt;
  player.speedX += (RUN * move.x - GRIP * player.speedX) * dt;
  player.speedY += (RUN * move.y - GRIP * player.speedY) * dt;
  player.x += player.speedX * dt;
  player.y += player.speedY * dt;
  const { x, y } = aim ?? move;
  if (x !== 0 || y !== 0) player.aim = { x: x / lengthOf(x, y), y: y / lengthOf(x, y) };
  keepAt(player, { x: 0, y: 0 }, (distance) => Math.min(distance, RINK - BODY));
  for (const post of POSTS)
    keepAt(player, post, (distance) => Math.max(distance, post.radius + BODY));
}

/** Moves a player along the line from a centre, to the distance that `allowed` gives. */
function keepAt(player, centre, allowed) {
  const [x, y] = [player.x - centre.x, player.y - centre.y];
  const distance = lengthOf(x, y);
  if (distance === 0) return;
  player.x = centre.x + (x * allowed(distance)) / distance;
  player.y = centre.y + (y * allowed(distance)) / distance;
}

/** Returns whether the ball is still in the air. */
function fly(ball, state, dt) {
  ball.x += THROW * ball.aim.x * dt;
  ball.y += THROW * ball.aim.y * dt;
  const touches = ({ x, y }, radius) => lengthOf(ball.x - x, ball.y - y) < radius + BALL;
  const [thrower, target] = [state.players[ball.owner], state.players[1 - ball.owner]];
  if (target.dazed <= 0 && touches(target, BODY)) {
    Object.assign(target, { dazed: 1, speedX: 200 * ball.aim.x, speedY: 200 * ball.aim.y });
    thrower.hits += 1;
    if (thrower.hits === HITS_TO_WIN) state.winner ??= ball.owner;
    return false;
  }
  return lengthOf(ball.x, ball.y) < RINK && !POSTS.some((post) => touches(post, post.radius));
}
