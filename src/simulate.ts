export { simulate } from './run/simulate.js';
export type {
  Simulated,
  SimulatedEvent,
  SimulatedScene,
  SimulatedSource,
  SimulateOptions,
} from './run/simulate.js';
