import { centred } from '../pen.js';
import { drawEpicycles } from '../waves.js';

export default function (game) {
  return centred((ctx, time) => {
    const length = Number(game.dataset.circles);
    const oddNumbers = Array.from({ length }, (_, index) => 2 * index + 1);
    drawEpicycles(ctx, time, oddNumbers);
  });
}
