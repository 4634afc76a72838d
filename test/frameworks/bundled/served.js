import { serve } from 'game-canvas/worker.js';
import { paint } from './paint.js';

serve(paint('teal'));
