import { isTopmostAt } from '../../dom/topmost.js';
import type { Director } from '../../element/director.js';
import { originOf } from '../../input/device.js';
import type { Controls } from '../controls/controls.js';
import type { Feature } from '../feature.js';
import { Devices } from './devices.js';
import { takesKeys } from './takes-keys.js';

/** Takes from the page what the attributes list. Until they list something, it sets nothing up. */
export class InputFeature implements Feature {
  readonly hears = 'input';
  readonly #director: Director;
  readonly #controls: Controls;
  #devices: Devices | null = null;

  constructor(director: Director, controls: Controls) {
    this.#director = director;
    this.#controls = controls;
    director.add(this);
  }

  applyAttributes(): void {
    const { element, tree } = this.#director;
    const { pointer, touchScroll } = element;
    if (pointer || takesKeys(element)) this.#devices ??= this.#createDevices();
    tree.setTakesPointer(pointer, touchScroll);
    this.#devices?.applyAttributes();
  }

  synced(): void {
    this.#devices?.synced();
  }

  willChangePlayer(): void {
    this.#devices?.forgetAll();
  }

  hostDisconnected(): void {
    this.#devices?.forgetAll();
  }

  #createDevices(): Devices {
    const director = this.#director;
    const { element, tree } = director;
    return new Devices(director, {
      host: element,
      overlay: tree.overlaySlot,
      isRunning: () => element.running,
      isAsleep: () => director.isHeld('asleep'),
      isAimedAtPicture: (event) => tree.isPicture(originOf(event)),
      isOverPicture: (inWindow) => isTopmostAt(tree.canvas, inWindow),
      toScene: (inWindow) => director.box.toScene(inWindow),
      feed: (signal) => director.player.feed(signal),
      togglePause: () => this.#controls.toggle(),
    });
  }
}
