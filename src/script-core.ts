// The entry of dist/game-canvas.core.min.js. It exports nothing, which would become a global.
import './core-entry.js';
