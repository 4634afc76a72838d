import { warn } from './core/warn.js';
import { GameCanvasElement } from './element.js';
import { IS_CORE_ONLY } from './element/core-element.js';

export * from './element.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-canvas': GameCanvasElement;
  }
}

// A page may load the script twice, and a server has no registry.
if (typeof customElements !== 'undefined') {
  const defined = customElements.get('game-canvas');
  if (!defined) customElements.define('game-canvas', GameCanvasElement);
  else if (IS_CORE_ONLY in defined) {
    warn(
      'The core was loaded before the full script, and stays. Load only the full script, game-canvas.min.js.',
    );
  }
}
