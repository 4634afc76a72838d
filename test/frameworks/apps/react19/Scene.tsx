import 'game-canvas';
import 'game-canvas/react';
import { useRef } from 'react';
import type { Settings } from '../settings';

export function Scene({ fps, paused, frameSkip }: Settings) {
  const x = useRef(0);
  return (
    <game-canvas
      fps={fps}
      paused={paused}
      frame-skip={frameSkip}
      onupdate={({ dt }) => (x.current += 100 * dt)}
      ondraw={({ ctx }) => ctx.fillRect(x.current, 0, 10, 10)}
    />
  );
}
