import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

export function mountReact(Scene, target) {
  const root = createRoot(target);
  return {
    set: (settings) =>
      flushSync(() =>
        root.render(
          <StrictMode>
            <Scene {...settings} />
          </StrictMode>,
        ),
      ),
    unmount: () => root.unmount(),
  };
}
