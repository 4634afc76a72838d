import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { activityOf, mayDrawNow, mayStep } from '../../dist/core/activity.js';
import { RUNNING } from './settings.mjs';

describe('what a scene may do', () => {
  for (const [change, activity, steps, drawsNow] of [
    [{}, 'running', true, true],
    [{ onRequest: true }, 'running', true, true],
    [{ whenHidden: 'run' }, 'running', true, true],
    [{ connected: false }, 'stopped', true, true],
    [{ asleep: true }, 'stopped', true, true],
    [{ loading: true }, 'stopped', true, false],
    [{ sceneless: true }, 'stopped', false, false],
    [{ exporting: true }, 'stopped', false, false],
    [{ still: true }, 'still', true, true],
    [{ still: true, onRequest: true }, 'on-request', true, true],
    [{ tabHidden: true }, 'stopped', true, true],
    [{ tabHidden: true, whenHidden: 'run' }, 'background', true, true],
    [{ tabHidden: true, whenHidden: 'catch-up' }, 'owing', true, true],
    [{ tabHidden: true, whenHidden: 'run', still: true }, 'stopped', true, true],
    [{ tabHidden: true, whenHidden: 'run', asleep: true }, 'stopped', true, true],
  ]) {
    it(`is ${activity} with ${JSON.stringify(change)}`, () => {
      const found = [activityOf, mayStep, mayDrawNow].map((ask) => ask({ ...RUNNING, ...change }));
      assert.deepEqual(found, [activity, steps, drawsNow]);
    });
  }
});
