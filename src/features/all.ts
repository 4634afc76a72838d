import type { FeatureClass } from '../element/feature.js';
import { Assets } from './assets/assets.js';
import { PlayButton } from './controls/play-button.js';
import { ReducedMotion } from './controls/reduced-motion.js';
import { SeekBar } from './controls/seek-bar.js';
import { Focus } from './input/focus.js';
import { InputFeature } from './input/input.js';
import { TabIndex } from './input/tab-index.js';
import { Lazy } from './lazy/lazy.js';
import { ParamsFeature } from './params/params.js';
import { PosterTime } from './poster/poster-time.js';
import { Poster } from './poster/poster.js';
import { SceneFeature } from './scene/scene.js';
import { SimulationFeature } from './simulation/simulation-feature.js';
import { TimeUpdates } from './time-updates.js';

/** What the full element adds to the core. The order means nothing. */
export const FEATURES: readonly FeatureClass[] = [
  Assets,
  Focus,
  InputFeature,
  Lazy,
  ParamsFeature,
  PlayButton,
  Poster,
  PosterTime,
  ReducedMotion,
  SceneFeature,
  SeekBar,
  SimulationFeature,
  TabIndex,
  TimeUpdates,
];
