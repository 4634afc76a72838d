import 'game-canvas';
import 'game-canvas/react';
import type { GameCanvasElement } from 'game-canvas';
import { useEffect, useRef } from 'react';
import type { FigureSettings } from '../figure-settings';

export function Figure({ scene, src, duration, loop, seekLabel, report }: FigureSettings) {
  const ref = useRef<GameCanvasElement>(null);
  useEffect(() => {
    if (ref.current) ref.current.scene = scene ?? null;
  }, [scene]);
  useEffect(() => {
    const game = ref.current;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    game?.addEventListener('progress', (e) => report(`${e.loaded} of ${e.total}`), options);
    game?.addEventListener('error', ({ message }) => report(message), options);
    game?.addEventListener('ended', () => report('ended'), options);
    return () => listening.abort();
  }, [report]);
  return <game-canvas ref={ref} src={src} duration={duration} loop={loop} seek-label={seekLabel} />;
}
