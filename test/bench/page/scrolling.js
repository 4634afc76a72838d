// The guide's flock, stuck in a tall section whose scrolling gives it its time.
import { timeFrames } from './frame-timer.js';
import { GuideFlock } from './simulations.js';

const [SECONDS, STEPS_IN_A_SECOND] = [12, 60];

const figures = [];
let travel;
/** When the present refresh's scroll event came. Null outside such a refresh. */
let scrolledAt = null;

/** Its counts, and the step of its latest picture. */
async function addFigure(timeFrom) {
  const seen = { updates: 0, workInTasks: 0, draws: 0, step: 0 };
  const game = Object.assign(document.createElement('game-canvas'), {
    width: 640,
    height: 360,
    duration: SECONDS,
    timeFrom,
    id: `figure${figures.length}`,
    scene: {
      setup: GuideFlock.setup,
      update(event) {
        seen.updates += 1;
        const began = performance.now();
        GuideFlock.update(event);
        if (scrolledAt === null) seen.workInTasks += performance.now() - began;
      },
      draw(event) {
        GuideFlock.draw(event);
        // A check paints nothing, and draws through another prototype.
        if (Object.getPrototypeOf(event.ctx) !== CanvasRenderingContext2D.prototype) return;
        seen.draws += 1;
        seen.step = event.frame;
      },
    },
  });
  game.style.cssText = 'position: sticky; top: 0';
  document.getElementById('story').append(game);
  figures.push(seen);
  await timeFrames(10);
}

export function start(pixels) {
  travel = pixels;
  document.body.style.cssText = 'margin: 0';
  document.body.innerHTML = `<section id="story" style="height: calc(100vh + ${travel}px)"></section>`;
  return addFigure('scroll #story');
}

/** What each refresh did, until the page has been scrolled to `end` and the picture shows it. */
export async function watchUntil(end) {
  const [seen] = figures;
  const refreshes = [];
  // The element draws in the scroll event, which comes before the refresh's callbacks.
  const onScroll = () => (scrolledAt ??= performance.now());
  addEventListener('scroll', onScroll, { capture: true });
  const isShown = ({ wanted, shown }) => Math.abs(wanted - shown) < 1;
  do {
    seen.updates = seen.workInTasks = 0;
    scrolledAt = null;
    const [callbacks] = await timeFrames(1);
    refreshes.push({
      wanted: (scrollY / travel) * SECONDS * STEPS_IN_A_SECOND,
      shown: seen.step,
      updates: seen.updates,
      work: seen.workInTasks + (scrolledAt === null ? callbacks : performance.now() - scrolledAt),
    });
  } while (scrollY !== end || !isShown(refreshes.at(-1)));
  removeEventListener('scroll', onScroll, { capture: true });
  return refreshes;
}

/** The frames of the scrolled figure and of a follower, while nothing moves. */
export async function countStillFrames(refreshes) {
  await addFigure('#figure0');
  await timeFrames(60);
  const before = figures.map(({ draws }) => draws);
  if (before.includes(0)) throw new Error('A figure has never drawn.');
  await timeFrames(refreshes);
  return figures.map(({ draws }, index) => draws - before[index]);
}
