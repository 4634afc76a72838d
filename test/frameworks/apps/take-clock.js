import { ManualClock } from '../../support/manual-clock.js';

window.clock = new ManualClock(window);
