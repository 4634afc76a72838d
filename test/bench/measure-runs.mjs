// What a run costs as a value. It needs no browser.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { simulate } from '../../dist/simulate.js';
import { startPlaying, stickSignals } from '../run/play-input.mjs';
import { median } from './statistics.mjs';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

const KEYS = ['arrowleft', 'space', 'arrowright'];
const COUNTER = { setup: () => ({ count: 0 }), update: ({ state }) => (state.count += 1) };

/** The signals of each step. */
const PLAYERS = {
  keys(step) {
    const change = { 0: 'press', 8: 'release' }[step % 20];
    return change ? [{ type: 'key', name: KEYS[Math.floor(step / 20) % KEYS.length], change }] : [];
  },
  pointer: (step) =>
    ['primary', 7].flatMap((id) => [
      { type: 'contact', id, change: 'hold' },
      { type: 'move', id, place: { x: 300 * Math.sin(step / 7), y: 100 * Math.cos(step / 11) } },
    ]),
  stick: (step) => stickSignals(0, { x: Math.sin(step / 7), y: Math.cos(step / 11) }),
};

function bytesInUse() {
  for (let pass = 0; pass < 3; pass += 1) collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function play(player, seconds) {
  const playing = startPlaying(COUNTER);
  for (let step = 0; step < 60 * seconds; step += 1) {
    playing.feed(...PLAYERS[player](step));
    playing.step();
  }
  return playing;
}

/** The microseconds of a step, as the median of seven runs. */
function timeOfStep(run, advance) {
  const times = Array.from({ length: 7 }, () => {
    const game = simulate(COUNTER, { run });
    const began = performance.now();
    advance(game);
    return (1000 * (performance.now() - began)) / game.frame;
  });
  return median(times);
}

export function measureRuns() {
  const players = Object.keys(PLAYERS).map((player) => {
    const minute = play(player, 60).save().length;
    const before = bytesInUse();
    const hour = play(player, 3600);
    const memory = bytesInUse() - before;
    const text = hour.save();
    const step = timeOfStep(text, (game) => (game.time = game.duration));
    return { player, minute, hour: text.length, memory, step };
  });
  return { players, idleStep: timeOfStep(undefined, (game) => game.step(216_000)) };
}
