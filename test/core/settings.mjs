import { computeLayout } from '../../dist/core/fit.js';
import { paceOf } from '../../dist/core/pace.js';

export const RUNNING = {
  connected: true,
  asleep: false,
  loading: false,
  sceneless: false,
  exporting: false,
  still: false,
  onRequest: false,
  tabHidden: false,
  whenHidden: 'wait',
};

export const paceWith = (settings) =>
  paceOf({
    fps: null,
    frameSkip: false,
    interpolate: false,
    maxLag: null,
    whenHidden: 'wait',
    playbackRate: 1,
    ...settings,
  });

/** The layout of a scene, by default of 160×90, in a box of that many CSS pixels. */
export function layoutIn(width, height, { pixelRatio = 1, magnification, ...settings } = {}) {
  const device = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
  const defaults = { width: 160, height: 90, fit: 'contain', maxDpr: null };
  return computeLayout(
    { ...defaults, pixelated: false, noClear: false, ...settings },
    { width, height, device, pixelRatio, magnification },
  );
}

export const size = (width, height) => ({ width, height });
export const rect = (x, y, width, height) => ({ x, y, width, height });
