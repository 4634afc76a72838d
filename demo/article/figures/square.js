import { centred } from '../pen.js';
import { drawEpicycles } from '../waves.js';

export default centred((ctx, time, { circles }) => {
  const oddNumbers = Array.from({ length: circles }, (_, index) => 2 * index + 1);
  drawEpicycles(ctx, time, oddNumbers);
});
