export default function (game) {
  game.duration = 0.4;
  return {
    draw({ ctx, width, height }) {
      ctx.fillStyle = 'rgb(0 200 0)';
      ctx.fillRect(0, 0, width, height);
    },
  };
}
