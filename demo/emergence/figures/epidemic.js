const PEOPLE = 200;
const TOWN = 300;
const REACH = 9;
const SECONDS_ILL = 3;
const CHART_SECONDS = 16;

export function setup({ random, params: { stayHome } }) {
  const people = Array.from({ length: PEOPLE }, (_, index) => {
    const angle = 2 * Math.PI * random();
    const speed = random() < stayHome && index >= 3 ? 0 : 45;
    return {
      x: random() * TOWN,
      y: random() * TOWN,
      across: speed * Math.cos(angle),
      down: speed * Math.sin(angle),
      caughtAt: index < 3 ? 0 : null,
    };
  });
  // The curve is part of the state, so it shrinks again when the reader goes back.
  return { people, curve: [] };
}

const isIll = ({ caughtAt }, time) => caughtAt !== null && time - caughtAt < SECONDS_ILL;

export function update({ state: { people, curve }, dt, time, random, params: { catching } }) {
  const ill = people.filter((person) => isIll(person, time));
  for (const person of people) {
    person.x += person.across * dt;
    person.y += person.down * dt;
    if (person.x < 0 || person.x > TOWN) person.across *= -1;
    if (person.y < 0 || person.y > TOWN) person.down *= -1;
    const isNear = ({ x, y }) => (x - person.x) ** 2 + (y - person.y) ** 2 < REACH ** 2;
    if (person.caughtAt === null && ill.some(isNear) && random() < catching * dt)
      person.caughtAt = time;
  }
  curve.push({ time, ill: ill.length });
}

export function draw({
  ctx,
  state: { people, curve },
  time,
  width,
  height,
  params: { cool, hot, faint },
}) {
  for (const person of people) {
    const well = person.caughtAt === null ? cool : faint;
    ctx.fillStyle = isIll(person, time) ? hot : well;
    ctx.beginPath();
    ctx.arc(person.x, person.y, 4, 0, 2 * Math.PI);
    ctx.fill();
  }
  ctx.fillStyle = faint;
  ctx.fillRect(0, TOWN + 6, width, 1);
  const xAt = (moment) => (width * moment) / CHART_SECONDS;
  ctx.beginPath();
  ctx.moveTo(0, height);
  for (const point of curve)
    ctx.lineTo(xAt(point.time), height - ((height - TOWN) * point.ill) / PEOPLE);
  ctx.lineTo(xAt(time), height);
  ctx.fillStyle = hot;
  ctx.fill();
}
