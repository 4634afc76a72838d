import { centred } from '../pen.js';
import { drawEpicycles } from '../waves.js';

export default centred((ctx, time) => drawEpicycles(ctx, time, [1]));
