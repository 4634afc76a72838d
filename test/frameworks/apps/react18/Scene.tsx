import 'game-canvas';
import 'game-canvas/react';
import type { FrameEvent, GameCanvasElement } from 'game-canvas';
import { useEffect, useRef } from 'react';
import type { Settings } from '../settings';

export function Scene({ fps, paused, frameSkip }: Settings) {
  const ref = useRef<GameCanvasElement>(null);
  useEffect(() => {
    const game = ref.current;
    let x = 0;
    const update = ({ dt }: FrameEvent) => (x += 100 * dt);
    const draw = ({ ctx }: FrameEvent) => ctx.fillRect(x, 0, 10, 10);
    game?.addEventListener('update', update);
    game?.addEventListener('draw', draw);
    return () => {
      game?.removeEventListener('update', update);
      game?.removeEventListener('draw', draw);
    };
  }, []);
  return <game-canvas ref={ref} fps={fps} paused={paused} frame-skip={frameSkip} />;
}
