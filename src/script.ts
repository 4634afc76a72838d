// The entry of dist/game-canvas.min.js. It exports nothing, which would become a global.
import './index.js';
import { findRuntime } from './features/worker/page/runtime-worker.js';

findRuntime();
