import { checkedState } from '../run/run.js';
import type { FrameEvent } from './events.js';

/** An object with any of these methods. All but `dispose` get the element's events. */
export interface Scene<State = unknown> {
  /** Starts a run, and makes the scene a simulation. What it returns is `state` in every later event. */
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

/** What a scene's arrival tells of it. */
export interface SceneTraits {
  readonly hasSetup: boolean;
  readonly hasUpdate: boolean;
  /** Whether a synchronous function made it. */
  readonly isRemakable: boolean;
  /** Whether that function called `Math.random()`. */
  readonly tookChance: boolean;
}

/** The events by which a simulation only checks itself. What they throw may be the check's own doing. */
export const trialEvents = new WeakSet<Event>();

/** Has a scene hear a target's events ahead of its listeners. Returns what ends that. */
export function attachScene(scene: Scene, target: EventTarget): () => void {
  const call = (event: Event): void =>
    scene[event.type as (typeof EVENT_METHODS)[number]]?.(event as FrameEvent);
  const listener = (event: Event): void => {
    // Capturing also brings the events of descendants, such as a video's `resize`.
    if (event.target !== target) return;
    if (event.type === 'setup') return callSetup(scene, event);
    // Catching an exception and throwing it again would move the place that the browser reports.
    if (!trialEvents.has(event)) return call(event);
    try {
      call(event);
    } catch {
      // The check fails by what it has left undone.
    }
  };
  const types = typeof scene.setup === 'function' ? ['setup', ...EVENT_METHODS] : EVENT_METHODS;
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
function callSetup(scene: Scene, event: Event): void {
  const outcome = setupOutcomes.get(event);
  if (!outcome) return;
  outcome.wasCalled = true;
  try {
    outcome.state = checkedState(scene.setup?.(event as FrameEvent<undefined>));
  } catch (cause) {
    outcome.failure = { cause };
    event.stopImmediatePropagation();
  }
}
