// The entry game-canvas/core.js: the same tag, with the loop and the picture alone.
import { CoreOnlyElement } from './features/core-only-element.js';

export { CoreOnlyElement as GameCanvasElement };
export { FrameEvent, LagEvent } from './engine/events.js';

// From there, because a program can give the tag's name only one type.
export type {
  FrameDetail,
  Input,
  ListedPointer,
  PadState,
  Params,
  Point,
  PointerState,
  PrimaryPointer,
  Rect,
} from './index.js';

// The full element may be there already, and a server has no registry.
if (typeof customElements !== 'undefined' && !customElements.get('game-canvas')) {
  customElements.define('game-canvas', CoreOnlyElement);
}
