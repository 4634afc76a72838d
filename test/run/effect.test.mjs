import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { effectOf } from '../../dist/run/effect.js';

describe('what a change does to a simulation', () => {
  for (const [what, change, inFigure, inGame] of [
    ['a parameter that no step has read', {}, 'redraw', 'redraw'],
    ['a parameter of update', { isReadByUpdate: true }, 'rerun', 'record'],
    ['the size', { isResized: true }, 'rerun', 'record'],
    ['a parameter of setup', { isReadBySetup: true }, 'rerun', 'restart'],
    ['a parameter of both', { isReadBySetup: true, isReadByUpdate: true }, 'rerun', 'restart'],
    [
      'the size, and a parameter of setup',
      { isReadBySetup: true, isResized: true },
      'rerun',
      'restart',
    ],
    ['the size, inside the record', { isResized: true, isInsideRecord: true }, 'rerun', 'record'],
    [
      'a parameter of setup, inside the record',
      { isReadBySetup: true, isInsideRecord: true },
      'rerun',
      'wait',
    ],
    [
      'seed or fps, inside the record',
      { isNewRun: true, isInsideRecord: true },
      'rerun',
      'restart',
    ],
    [
      'a parameter of update, in a replay',
      { isReadByUpdate: true, isReplaying: true },
      'wait',
      'wait',
    ],
    ['a parameter of draw, in a replay', { isReplaying: true }, 'redraw', 'redraw'],
    ['seed or fps, in a replay', { isNewRun: true, isReplaying: true }, 'rerun', 'restart'],
    ['seed or fps', { isNewRun: true }, 'rerun', 'restart'],
  ]) {
    it(`${what}: ${inFigure} in a figure, and ${inGame} in a game`, () => {
      const effects = [true, false].map((isFigure) => effectOf({ ...change, isFigure }));
      assert.deepEqual(effects, [inFigure, inGame]);
    });
  }
});
