import type { ReactiveElement } from 'lit';
import type { PointerScene } from '../input/pointers.js';
import { SceneInput } from '../input/scene-input.js';
import { listen, WindowController, type HostWindow, type Stop } from './window-controller.js';

/** Owns the scene's input, and lets go of it whenever the page can no longer report a release. */
export class InputController extends WindowController {
  readonly source: SceneInput;

  constructor(host: ReactiveElement, scene: PointerScene) {
    super(host, () => this.source.releaseAll());
    this.source = new SceneInput(host, scene);
  }

  take(keys: readonly string[], pointer: boolean): void {
    this.source.keyboard.listenFor(keys);
    this.source.pointers.enabled = pointer;
    this.enabled = keys.length > 0 || pointer;
  }

  protected start(window: HostWindow): Stop {
    const stops = [
      listen(window, 'blur', this.onChange),
      listen(window.document, 'visibilitychange', this.onChange),
    ];
    return () => {
      for (const stop of stops) stop();
      this.onChange();
    };
  }
}
