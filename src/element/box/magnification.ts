import type { ReactiveElement } from 'lit';
import type { Point, Size } from '../../core/geometry.js';
import type { Corners } from '../../core/to-scene.js';
import { delay } from '../../dom/delay.js';
import { listen, Watch, type HostWindow, type Stop } from '../../dom/watch.js';

/** No event tells that a pinch has ended, so this long without a change stands for it. */
const PINCH_END_MS = 200;
/** Less than this is rounding in the corners' places. */
const LEAST_ENLARGEMENT = 1.01;

/** Follows what enlarges the box after layout: CSS transforms and pinch zoom. */
export class Magnification {
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  #transform = 1;
  #pinch = 1;

  /** Calls back when it is time to look again. */
  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    new Watch(host, (window) => [listen(window, 'resize', onChange), ...this.#watchPinch(window)]);
  }

  get factor(): number {
    const factor = this.#transform * this.#pinch;
    return factor < LEAST_ENLARGEMENT ? 1 : factor;
  }

  lookAtTransform({ topLeft, topRight, bottomLeft }: Corners, { width, height }: Size): void {
    const across = distance(topLeft, topRight) / width;
    const down = distance(topLeft, bottomLeft) / height;
    // CSS zoom shows in the corners too, but is part of the pixel ratio already.
    this.#transform = Math.max(across, down) / (this.#host.currentCSSZoom ?? 1);
  }

  #watchPinch(window: HostWindow): Stop[] {
    const viewport = window.visualViewport;
    if (!viewport) return [];
    let cancel: Stop | undefined;
    const onEnd = (): void => {
      this.#pinch = viewport.scale;
      this.#onChange();
    };
    const onResize = (): void => {
      cancel?.();
      if (viewport.scale !== this.#pinch) cancel = delay(window, PINCH_END_MS, onEnd);
    };
    this.#pinch = viewport.scale;
    return [listen(viewport, 'resize', onResize), () => cancel?.()];
  }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
