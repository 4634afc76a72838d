import { warn } from '../core/warn.js';
import type { FrameEvent } from './events.js';

/** An object with any of these methods. All but `dispose` get the element's events. */
export interface Scene<State = unknown> {
  /** Under `simulation`, starts a run. What it returns is `state` in every later event. */
  setup?(event: FrameEvent<undefined>): State;
  update?(event: FrameEvent<State>): void;
  draw?(event: FrameEvent<State>): void;
  resize?(event: Event): void;
  /** Called when the scene is replaced, or five seconds after its element was removed. Of several elements, the last calls it. */
  dispose?(): void;
}

const EVENT_METHODS = ['update', 'draw', 'resize'] as const;

export function isScene(value: object): value is Scene {
  return [...EVENT_METHODS, 'setup', 'dispose'].some(
    (name) => typeof Reflect.get(value, name) === 'function',
  );
}

/** Has a scene hear a target's events ahead of its listeners. Returns what ends that. */
export function attachScene(scene: Scene, target: EventTarget): () => void {
  const hasSetup = typeof scene.setup === 'function';
  let mayLackState = hasSetup;
  const listener = (event: Event): void => {
    // Capturing also brings the events of descendants, such as a video's `resize`.
    if (event.target !== target) return;
    if (event.type === 'setup') {
      if (setupOutcomes.has(event)) mayLackState = false;
      return callSetup(scene, event);
    }
    // Catching the exception and throwing it again would move the place that the browser reports.
    let hasThrown = true;
    try {
      scene[event.type as (typeof EVENT_METHODS)[number]]?.(event as FrameEvent);
      hasThrown = false;
    } finally {
      if (hasThrown && mayLackState && event.type !== 'resize') {
        mayLackState = false;
        warn('The scene threw, and its setup was never called. That needs simulation on the tag.');
      }
    }
  };
  const types = hasSetup ? ['setup', ...EVENT_METHODS] : EVENT_METHODS;
  for (const type of types) target.addEventListener(type, listener, true);
  return () => {
    for (const type of types) target.removeEventListener(type, listener, true);
  };
}

export function disposeOf(scene: Scene): unknown {
  try {
    return scene.dispose?.();
  } catch (error) {
    return reportError(error);
  }
}

/** Whatever was thrown, in words. */
export function describeCause(cause: unknown): string {
  try {
    return String(cause).replace(/^Error: /, '');
  } catch {
    // An object without a prototype has no text form.
    return 'It threw an object.';
  }
}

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
