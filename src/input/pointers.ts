import type { Point } from '../core/geometry.js';
import type { ListedPointer, PointerState } from '../core/input.js';
import { Latch } from './latch.js';

/** The primary pointer has its own entry in the latch, because each touch brings a new id. */
const PRIMARY = 'primary';
const MAIN_BUTTON = 1;

export interface PointerScene {
  readonly isRunning: () => boolean;
  /** Whether a press on this node is meant for the scene, not for the overlay or the button. */
  readonly includes: (node: EventTarget | undefined) => boolean;
  readonly toScene: (event: PointerEvent) => Point;
}

/** Follows mouse, pen and touch in scene units. */
export class Pointers {
  readonly latch = new Latch<number | typeof PRIMARY>();
  readonly #host: HTMLElement;
  readonly #scene: PointerScene;
  readonly #places = new Map<number, Point>();
  #primaryPlace: Point = { x: 0, y: 0 };
  #primaryId: number | null = null;
  #enabled = false;

  constructor(host: HTMLElement, scene: PointerScene) {
    this.#host = host;
    this.#scene = scene;
    host.addEventListener('pointerdown', (event) => this.#onDown(event), true);
    host.addEventListener('pointermove', (event) => this.#onMove(event), true);
    host.addEventListener('pointerup', (event) => this.#onUp(event), true);
    // Without its capture, a pointer could go up where the host never hears of it.
    host.addEventListener('lostpointercapture', (event) => {
      if (event.composedPath()[0] === host) this.#release(event.pointerId);
    });
  }

  set enabled(enabled: boolean) {
    this.#enabled = enabled;
    if (!enabled) this.latch.releaseAll();
  }

  get primary(): PointerState {
    return this.#stateOf(PRIMARY, this.#primaryPlace);
  }

  get all(): ListedPointer[] {
    return [...this.#places]
      .map(([id, place]) => ({ id, ...this.#stateOf(id, place) }))
      .filter(({ down, released }) => down || released);
  }

  #stateOf(key: number | typeof PRIMARY, { x, y }: Point): PointerState {
    const { latch } = this;
    return {
      x,
      y,
      down: latch.down(key),
      pressed: latch.pressed(key),
      released: latch.released(key),
    };
  }

  #onDown(event: PointerEvent): void {
    if (!this.#enabled || event.button !== 0 || !this.#scene.includes(event.composedPath()[0]))
      return;
    const { pointerId, isPrimary } = event;
    for (const id of this.#places.keys()) if (!this.latch.isKnown(id)) this.#places.delete(id);
    const action = this.#scene.isRunning() ? 'press' : 'hold';
    this.latch[action](pointerId);
    if (isPrimary) {
      this.latch[action](PRIMARY);
      this.#primaryId = pointerId;
    }
    this.#follow(event);
    try {
      this.#host.setPointerCapture(pointerId);
    } catch {
      // An event made by a script has no real pointer to capture.
    }
  }

  #onMove(event: PointerEvent): void {
    this.#follow(event);
    // While another button is held, letting go of the main one is reported as a move.
    if (event.buttons !== 0 && !(event.buttons & MAIN_BUTTON)) this.#release(event.pointerId);
  }

  #onUp(event: PointerEvent): void {
    this.#follow(event);
    this.#release(event.pointerId);
  }

  #follow(event: PointerEvent): void {
    if (!this.#enabled) return;
    const place = this.#scene.toScene(event);
    if (this.latch.down(event.pointerId)) this.#places.set(event.pointerId, place);
    // A mouse and a first finger are both primary. The one that is down keeps the role.
    const isOutranked = this.latch.down(PRIMARY) && event.pointerId !== this.#primaryId;
    if (event.isPrimary && !isOutranked) this.#primaryPlace = place;
  }

  #release(id: number): void {
    this.latch.release(id);
    if (id === this.#primaryId) this.latch.release(PRIMARY);
  }
}
