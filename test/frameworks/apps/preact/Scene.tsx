/** @jsxImportSource preact */
import 'game-canvas';
import type { GameCanvasAttributes, GameCanvasElement } from 'game-canvas';
import type { HTMLAttributes } from 'preact';

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      'game-canvas': HTMLAttributes<GameCanvasElement> & GameCanvasAttributes;
    }
  }
}

export function Scene({ paused }: { paused: boolean }) {
  return (
    <game-canvas
      fps={30}
      paused={paused}
      ondraw={({ ctx, time }) => ctx.fillRect(100 * time, 0, 10, 10)}
    />
  );
}
