import { dot, GOLD, WHITE } from './pen.js';

const RADIUS = 14;
/** Wider than it looks, to be 44 px across on a phone. */
const REACH = 32;
/** The side of the corner that the play button may cover. */
const CORNER = 105;

/** The nearest place where the handle can be taken hold of again. */
function withinReach({ x, y }, width, height) {
  const clamp = (value, most) => Math.min(Math.max(value, RADIUS), most);
  return [clamp(x, width - RADIUS), clamp(y, height - (x < CORNER ? CORNER : RADIUS))];
}

/** A point to drag, in a figure that has `pointer` and `touch-scroll`. */
export function createHandle(figure, start) {
  let place = start;
  let isHeld = false;
  const isNear = ({ x, y }) => Math.hypot(x - place[0], y - place[1]) < REACH;

  function grab(event) {
    if (!event.isPrimary || event.button !== 0 || !isNear(figure.toScene(event))) return;
    isHeld = true;
    // Keeps this touch from scrolling the page.
    event.preventDefault();
  }
  figure.addEventListener('pointerdown', grab);

  return {
    /** Returns its place. Call it in `draw`, because a paused figure gets no updates. */
    follow({ input: { pointer }, width, height }) {
      if (isHeld) place = withinReach(pointer, width, height);
      isHeld &&= pointer.down;
      figure.style.cursor = isHeld || (pointer.over && isNear(pointer)) ? 'grab' : '';
      return place;
    },
    draw(ctx) {
      dot(ctx, place, RADIUS, WHITE);
      dot(ctx, place, RADIUS - 3, '#14172b');
      dot(ctx, place, 6, GOLD);
    },
    dispose: () => figure.removeEventListener('pointerdown', grab),
  };
}
