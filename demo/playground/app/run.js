// What the playground needs to know of a run's text, which it reads as the element does.
import { decodeRun } from '../../../src/run/run-text.js';

const DEFAULTS = { seed: '0', fps: '60' };

function movesOf(text) {
  try {
    return text === null ? [] : decodeRun(text).input;
  } catch {
    return [];
  }
}

export const hasMoves = (text) => movesOf(text).length > 0;

export function losesMoves(before, after) {
  const kept = movesOf(after);
  return movesOf(before).some((byte, index) => byte !== kept[index]);
}

/** The attributes, with the `seed` and `fps` that the run brings. Throws for text that is no run. */
export function attributesFor(text, attributes) {
  const run = decodeRun(text);
  const result = { ...attributes };
  for (const [name, fallback] of Object.entries(DEFAULTS)) {
    if (String(run[name]) === fallback) delete result[name];
    else result[name] = String(run[name]);
  }
  return result;
}
