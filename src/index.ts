import { GameCanvasElement } from './element.js';

export * from './element.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-canvas': GameCanvasElement;
  }
}

// A page may load the script twice, and a server has no registry.
if (typeof customElements !== 'undefined' && !customElements.get('game-canvas')) {
  customElements.define('game-canvas', GameCanvasElement);
}
