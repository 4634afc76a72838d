import { rgb } from 'd3-color';

/** A scene of one colour, which tells the element where it runs once it has drawn. */
export const paint = (name) => (game) => ({
  draw({ ctx, width, height }) {
    ctx.fillStyle = rgb(name).formatHex();
    ctx.fillRect(0, 0, width, height);
    const detail = typeof document === 'undefined' ? 'worker' : 'page';
    game.dispatchEvent(new CustomEvent('painted', { detail }));
  },
});
