import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { toScenePoint } from '../../dist/core/to-scene.js';
import { layoutIn } from './settings.mjs';

const point = (x, y) => ({ x, y });
const corners = (topLeft, topRight, bottomLeft) => ({ topLeft, topRight, bottomLeft });

describe('a point on screen, in scene units', () => {
  const upright = corners(point(10, 20), point(330, 20), point(10, 380));

  it('allows for the place of the box, and for bars above or beside the scene', () => {
    assert.deepEqual(toScenePoint(point(90, 200), upright, layoutIn(320, 360)), point(40, 45));
    const tall = layoutIn(320, 360, { width: 80, height: 180 });
    assert.deepEqual(toScenePoint(point(170, 110), upright, tall), point(40, 45));
  });

  it('goes on beyond the scene', () => {
    assert.deepEqual(toScenePoint(point(650, 20), upright, layoutIn(320, 360)), point(320, -45));
  });

  it('undoes a turn and a mirror', () => {
    const turned = corners(point(90, 0), point(90, 160), point(0, 0));
    const mirrored = corners(point(160, 0), point(0, 0), point(160, 90));
    assert.deepEqual(toScenePoint(point(45, 40), turned, layoutIn(160, 90)), point(40, 45));
    assert.deepEqual(toScenePoint(point(120, 45), mirrored, layoutIn(160, 90)), point(40, 45));
  });

  it('is the origin in a box of no area', () => {
    const flat = corners(point(5, 5), point(50, 5), point(5, 5));
    assert.deepEqual(toScenePoint(point(9, 9), flat, layoutIn(160, 90)), point(0, 0));
  });
});
