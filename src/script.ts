// The entry of dist/game-canvas.min.js. It exports nothing, which would become a global.
import { findRuntime } from './features/scene/worker-runtime.js';

import './index.js';

findRuntime();
