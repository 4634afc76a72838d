// A worker as a bundler would make it, which calls serve() only when the page tells it to.
import { serve } from '../../dist/worker.js';

addEventListener('message', ({ data }) => {
  if (data === 'serve') serve({ draw: ({ ctx }) => ctx.fillRect(0, 0, 1, 1) });
});
postMessage('loaded');
