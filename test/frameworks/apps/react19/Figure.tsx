import 'game-canvas';
import 'game-canvas/react';
import type { FigureSettings } from '../figure-settings';

export function Figure({ scene, src, duration, loop, seekLabel, report }: FigureSettings) {
  return (
    <game-canvas
      scene={scene}
      src={src}
      duration={duration}
      loop={loop}
      seek-label={seekLabel}
      onprogress={({ loaded, total }) => report(`${loaded} of ${total}`)}
      onerror={({ message }) => report(message)}
      onended={() => report('ended')}
    />
  );
}
