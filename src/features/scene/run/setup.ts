import type { FrameEvent } from '../../../player/events.js';
import type { Scene } from './scene.js';

/** What came of a scene's `setup` method. */
export interface SetupOutcome {
  wasCalled: boolean;
  state?: unknown;
  failure?: { readonly cause: unknown };
}

/** The events that a simulation has sent. A page may have a `setup` event of its own. */
export const setupOutcomes = new WeakMap<Event, SetupOutcome>();

/** Calls a scene's `setup`, and notes the outcome for the simulation that sent the event. */
export function callSetup(scene: Scene, event: Event): void {
  const outcome = setupOutcomes.get(event);
  if (!outcome) return;
  outcome.wasCalled = true;
  try {
    outcome.state = scene.setup?.(event as FrameEvent<undefined>);
    if (typeof Reflect.get(Object(outcome.state), 'then') === 'function') {
      throw new TypeError("setup must not be async. Load things in the scene's function.");
    }
  } catch (cause) {
    outcome.failure = { cause };
    event.stopImmediatePropagation();
  }
}
