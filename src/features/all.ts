import type { Director } from '../element/director.js';
import { Assets } from './assets/assets.js';
import { Controls } from './controls/controls.js';
import { Focus } from './input/focus.js';
import { InputFeature } from './input/input.js';
import { Lazy } from './lazy/lazy.js';
import { Playback } from './playback.js';

/** Features hear of everything in this order. */
export function addFeatures(director: Director): void {
  new Lazy(director);
  new Assets(director);
  new Controls(director);
  new InputFeature(director);
  new Focus(director);
  // Last, so that its events find every other feature up to date.
  new Playback(director);
}
