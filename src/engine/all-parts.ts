import { InputState } from '../run/input/input-state.js';
import { Random } from '../run/random.js';
import { LocalExporter } from './exporter.js';
import { advanceToward } from './goal.js';
import type { PlayerParts } from './local-player.js';
import { Simulation } from './simulation.js';

/** The parts of the full element's player, and of a worker's. */
export const ALL_PARTS: PlayerParts = {
  Random,
  InputState,
  Exporter: LocalExporter,
  Simulation,
  advanceToward,
};
