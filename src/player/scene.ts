import type { FrameEvent } from './events.js';

/** An object with any of these methods. The first three get the element's events. */
export interface Scene {
  update?(event: FrameEvent): void;
  draw?(event: FrameEvent): void;
  resize?(event: Event): void;
  /** Called when the scene is replaced, or five seconds after its element was removed. */
  dispose?(): void;
}

const EVENT_METHODS = ['update', 'draw', 'resize'] as const;

export function isScene(value: object): value is Scene {
  return [...EVENT_METHODS, 'dispose'].some(
    (name) => typeof Reflect.get(value, name) === 'function',
  );
}

/** Has a scene hear a target's events ahead of its listeners. Returns what ends that. */
export function attachScene(scene: Scene, target: EventTarget): () => void {
  const listener = (event: Event): void => {
    // Capturing also brings the events of descendants, such as a video's `resize`.
    if (event.target !== target) return;
    scene[event.type as (typeof EVENT_METHODS)[number]]?.(event as FrameEvent);
  };
  for (const type of EVENT_METHODS) target.addEventListener(type, listener, true);
  return () => {
    for (const type of EVENT_METHODS) target.removeEventListener(type, listener, true);
  };
}

export function disposeOf(scene: Scene): void {
  try {
    scene.dispose?.();
  } catch (error) {
    reportError(error);
  }
}
