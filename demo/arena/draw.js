import { BALL, BODY, HITS_TO_WIN, POSTS, RINK } from './rules.js';

const NAMES = ['Orange', 'Teal'];
const COLORS = ['#e8590c', '#0b8f96'];

export function draw({ ctx, state: { players, balls, winner }, width, height }) {
  function disc(x, y, radius, color) {
    ctx.beginPath();
    ctx.arc(x, y, radius, 0, 2 * Math.PI);
    ctx.fillStyle = color;
    ctx.fill();
  }
  ctx.translate(width / 2, height / 2);
  disc(0, 0, RINK + 5, '#4a5080');
  disc(0, 0, RINK, '#d5e8f5');
  disc(0, 0, 32, '#c4dcee');
  for (const { x, y, radius } of POSTS) {
    disc(x + 2, y + 3, radius, '#a9c4da');
    disc(x, y, radius, '#2f6b4f');
    disc(x, y, radius / 2, '#eef6fb');
  }
  players.forEach(({ x, y, aim, dazed, hits }, index) => {
    for (let hit = 0; hit < HITS_TO_WIN; hit += 1) {
      disc((2 * index - 1) * (16 + 15 * hit), 24 - RINK, 5, hit < hits ? COLORS[index] : '#a9c4da');
    }
    ctx.globalAlpha = dazed > 0 ? 0.45 : 1;
    disc(x + 2, y + 3, BODY, '#a9c4da');
    disc(x + BODY * aim.x, y + BODY * aim.y, 5, '#14172b');
    disc(x, y, BODY, COLORS[index]);
    disc(x, y, 4, '#fff');
    ctx.globalAlpha = 1;
  });
  for (const { x, y, owner } of balls) {
    disc(x, y, BALL + 1.5, COLORS[owner]);
    disc(x, y, BALL, '#fff');
  }
  if (winner === null) return;
  Object.assign(ctx, {
    font: 'bold 30px system-ui',
    textAlign: 'center',
    fillStyle: COLORS[winner],
  });
  ctx.fillText(`${NAMES[winner]} wins`, 0, 66 - RINK);
}
