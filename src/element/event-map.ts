import type { FrameEvent, LagEvent } from '../player/events.js';

/** The events that the element fires. */
export interface OwnEvents {
  update: FrameEvent;
  draw: FrameEvent;
  lag: LagEvent;
  play: Event;
  pause: Event;
  resize: Event;
  progress: ProgressEvent;
  error: ErrorEvent;
  ended: Event;
}

export interface GameCanvasEventMap extends Omit<HTMLElementEventMap, keyof OwnEvents>, OwnEvents {}
