// The entry of dist/game-canvas.worker.js, which runs the module that an element's `src` names.
import { importScene } from './engine/import-scene.js';
import { awaitElement } from './worker/serve.js';

// A bundler or a test may import it elsewhere.
if ('WorkerGlobalScope' in globalThis) awaitElement((url) => url && importScene(url));
