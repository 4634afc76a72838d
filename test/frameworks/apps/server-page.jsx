import { StrictMode } from 'react';
import { Scene } from './react18/Scene.tsx';

export const page = (
  <StrictMode>
    <Scene fps={30} paused={false} frameSkip />
    <game-canvas keys="Space" tabIndex={0} pointer controls lazy paused />
  </StrictMode>
);
