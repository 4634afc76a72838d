import type { GameCanvasElement } from '../../element/game-canvas.js';

export function takesKeys({ keys, pauseKeys }: GameCanvasElement): boolean {
  return keys.length > 0 || pauseKeys.length > 0;
}
