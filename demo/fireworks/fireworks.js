const game = document.querySelector('game-canvas');

const GRAVITY = 160; // units per second, per second
const SPARK_SPEED = 260; // units per second
const SPEED_KEPT = 0.18; // by a spark, after one second in the air

let rockets = [];
let sparks = [];
let untilLaunch = 0;

const between = (low, high) => low + Math.random() * (high - low);

const isRecording = () => game.classList.contains('recording');

const anywhere = () => ({ x: between(140, 820), y: between(90, 280) });

/** Launches a rocket just fast enough to come to rest at the given point. */
function launch({ x, y } = anywhere(), isMarked = false) {
  const climb = Math.max(game.sceneHeight - y, 20);
  rockets.push({
    x,
    y: game.sceneHeight,
    aim: isMarked ? y : null,
    vx: 0,
    vy: -Math.sqrt(2 * GRAVITY * climb),
    hue: between(0, 360),
  });
}

function burst({ x, y, hue }) {
  for (let count = 0; count < 140; count++) {
    const angle = between(0, 2 * Math.PI);
    // Seen from the side, a ball of sparks is densest at its rim.
    const speed = SPARK_SPEED * Math.sqrt(1 - Math.random() ** 2);
    const [vx, vy] = [speed * Math.cos(angle), speed * Math.sin(angle)];
    sparks.push({ x, y, vx, vy, hue: hue + between(-20, 20), life: between(1, 2) });
  }
}

game.addEventListener('update', ({ dt }) => {
  untilLaunch -= dt;
  if (untilLaunch <= 0) {
    launch();
    untilLaunch = between(0.3, 0.9);
  }

  for (const rocket of rockets) {
    rocket.vy += GRAVITY * dt;
    rocket.y += rocket.vy * dt;
    if (rocket.vy >= 0) burst(rocket);
  }
  rockets = rockets.filter((rocket) => rocket.vy < 0);

  const drag = SPEED_KEPT ** dt;
  for (const spark of sparks) {
    spark.vx *= drag;
    spark.vy = spark.vy * drag + 0.5 * GRAVITY * dt;
    spark.x += spark.vx * dt;
    spark.y += spark.vy * dt;
    spark.life -= dt;
  }
  sparks = sparks.filter((spark) => spark.life > 0);
});

game.addEventListener('draw', ({ ctx, width, height }) => {
  const sky = ctx.createLinearGradient(0, 0, 0, height);
  sky.addColorStop(0, '#080a1f');
  sky.addColorStop(1, '#2c1f4a');
  ctx.fillStyle = sky;
  ctx.fillRect(0, 0, width, height);

  ctx.lineWidth = 3.5;
  ctx.lineCap = 'round';
  for (const { x, y, vx, vy, hue, life = 1 } of [...rockets, ...sparks]) {
    ctx.strokeStyle = `hsl(${hue} 100% 68% / ${Math.min(2 * life, 1)})`;
    ctx.beginPath();
    ctx.moveTo(x, y);
    ctx.lineTo(x - vx * 0.12, y - vy * 0.12);
    ctx.stroke();
  }
  drawTown(ctx, width, height);
  if (!isRecording()) drawAims(ctx);
});

/** A rocket that was launched in a pause cannot rise yet, so a ring shows where it will burst. */
function drawAims(ctx) {
  for (const { x, aim, hue } of rockets.filter((rocket) => rocket.aim !== null)) {
    ctx.strokeStyle = `hsl(${hue} 100% 68%)`;
    ctx.beginPath();
    ctx.arc(x, aim, 14, 0, 2 * Math.PI);
    ctx.stroke();
  }
}

function drawTown(ctx, width, height) {
  for (let house = 0; house < width / 40; house++) {
    const roof = height - 30 - ((house * 37) % 53);
    ctx.fillStyle = '#05060f';
    ctx.fillRect(house * 40, roof, 41, height - roof);
    ctx.fillStyle = '#e8b860';
    ctx.fillRect(house * 40 + 8 + ((house * 7) % 20), roof + 12, 4, 6);
  }
}

const waitingNote = document.querySelector('#waiting');

function launchByHand(place) {
  // A recording stops the live loop, but its rockets do rise.
  const mustWait = !game.running && !isRecording();
  launch(place, mustWait);
  if (mustWait) waitingNote.textContent = 'Your rocket will rise when you press play.';
}

game.addEventListener('update', () => waitingNote.firstChild?.remove());
document.querySelector('#launch').addEventListener('click', () => launchByHand(anywhere()));
game.canvas.addEventListener('click', (event) => launchByHand(game.toScene(event)));

// Saving is in a module, and browsers load none from disk.
if (location.protocol === 'file:') {
  for (const button of document.querySelectorAll('[id^=save-]')) button.disabled = true;
  document.querySelector('#status').textContent =
    'Saving does not work from disk. Serve the folder, with npm start.';
}

// Open with rockets on their way and a burst, which also makes a good still picture.
for (let count = 0; count < 70; count++) game.step();
burst({ x: 480, y: 200, hue: 30 });
for (let count = 0; count < 25; count++) game.step();
