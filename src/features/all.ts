import type { Director } from '../element/director.js';
import { Assets } from './assets/assets.js';
import { Controls } from './controls/controls.js';
import { SeekBar } from './controls/seek-bar.js';
import { Focus } from './input/focus.js';
import { InputFeature } from './input/input.js';
import { TabIndex } from './input/tab-index.js';
import { Lazy } from './lazy/lazy.js';
import { Poster } from './poster.js';
import { SceneFeature } from './scene/scene.js';
import { Playback } from './playback.js';

/** Features hear of everything in this order. Returns those that back a public member. */
export function addFeatures(director: Director): { scene: SceneFeature } {
  new Lazy(director);
  const scene = new SceneFeature(director, new Assets(director));
  new Poster(director);
  const controls = new Controls(director);
  new SeekBar(director);
  new InputFeature(director, controls);
  new TabIndex(director);
  new Focus(director);
  // Last, so that its events find every other feature up to date.
  new Playback(director);
  return { scene };
}
