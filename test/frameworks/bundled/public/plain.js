// Served as it is, so it can import no package.
export default (game) => ({
  draw({ ctx, width, height }) {
    ctx.fillStyle = 'blue';
    ctx.fillRect(0, 0, width, height);
    game.dispatchEvent(new CustomEvent('painted', { detail: 'page' }));
  },
});
