import type { Input, InputSource } from '../core/input.js';
import { spellOut } from './key-codes.js';
import { Keyboard } from './keyboard.js';
import { Pointers, type PointerScene } from './pointers.js';

/** Keyboard and pointers together, as the `input` of a frame. */
export class SceneInput implements InputSource {
  readonly keyboard: Keyboard;
  readonly pointers: Pointers;
  readonly state: Input;

  constructor(host: HTMLElement, scene: PointerScene) {
    const keyboard = (this.keyboard = new Keyboard(host, scene.isRunning));
    const pointers = (this.pointers = new Pointers(host, scene));
    this.state = {
      down: (code) => keyboard.latch.down(spellOut(code)),
      pressed: (code) => keyboard.latch.pressed(spellOut(code)),
      released: (code) => keyboard.latch.released(spellOut(code)),
      get pointer() {
        return pointers.primary;
      },
      get pointers() {
        return pointers.all;
      },
    };

    host.addEventListener('blur', (event) => {
      if (event.composedPath()[0] === host) this.releaseAll();
    });
    // The host hears no blur when focus moves to its own button.
    host.shadowRoot?.addEventListener('focusin', () => keyboard.latch.releaseAll());
    host.addEventListener('pointercancel', ({ pointerId }) => {
      if (pointers.latch.down(pointerId)) this.releaseAll();
    });
  }

  releaseAll(): void {
    this.keyboard.latch.releaseAll();
    this.pointers.latch.releaseAll();
  }

  beginUpdate(): void {
    this.keyboard.latch.beginUpdate();
    this.pointers.latch.beginUpdate();
  }

  endUpdate(): void {
    this.keyboard.latch.endUpdate();
    this.pointers.latch.endUpdate();
  }
}
