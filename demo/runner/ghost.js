// The best run is kept as text, and played by the same rules beside the player's.
import { simulate } from 'game-canvas/simulate.js';
import { newGame, update } from './rules.js';

const KEY = 'chicken-dash-ghost';

const play = (run) => simulate({ setup: () => newGame('running'), update }, { run });

/** Null if storage is refused, or holds anything but a run. */
function load() {
  try {
    const { score, seed, run } = JSON.parse(localStorage.getItem(KEY));
    // It throws for a damaged run.
    play(run ?? '');
    return Number.isInteger(score) && Number.isInteger(seed) ? { score, seed, run } : null;
  } catch {
    return null;
  }
}

let best = load();

/** Makes the scene's run the ghost, if it is the best so far. */
export function offerGhost(scene, score) {
  if (score <= (best?.score ?? 0)) return;
  best = { score, seed: Number(scene.seed), run: scene.saveRun() };
  try {
    // Another tab may have done better.
    if (score > (load()?.score ?? 0)) localStorage.setItem(KEY, JSON.stringify(best));
  } catch {
    // Storage is refused or full, so the ghost lasts only as long as the page.
  }
}

/** Null before the first run. Its `seed` gives the course that it ran. */
export function newGhost() {
  if (!best) return null;
  const ghost = play(best.run);
  const { duration } = ghost;
  return {
    seed: best.seed,
    /** Null once a run that was broken off has ended, or if other rules have made it. */
    stateAt(time) {
      ghost.time = Math.min(time, duration);
      const isGone = time > duration && ghost.state.phase === 'running';
      return isGone || ghost.desync !== null ? null : ghost.state;
    },
  };
}
