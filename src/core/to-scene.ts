import type { Layout } from './fit.js';
import type { Point } from './geometry.js';

/** Where three corners of the box are on screen. They are enough to undo any 2D transform. */
export interface Corners {
  readonly topLeft: Point;
  readonly topRight: Point;
  readonly bottomLeft: Point;
}

/** A point on screen in scene units. A box that is not on screen gives the scene's origin. */
export function toScenePoint(point: Point, corners: Corners, { scene, sceneInBox }: Layout): Point {
  const across = difference(corners.topRight, corners.topLeft);
  const down = difference(corners.bottomLeft, corners.topLeft);
  const offset = difference(point, corners.topLeft);
  const area = cross(across, down);
  if (area === 0) return { x: 0, y: 0 };
  const inBox = { x: cross(offset, down) / area, y: cross(across, offset) / area };
  return {
    x: ((inBox.x - sceneInBox.x) / sceneInBox.width) * scene.width,
    y: ((inBox.y - sceneInBox.y) / sceneInBox.height) * scene.height,
  };
}

function difference(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}
