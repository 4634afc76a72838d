// A scene whose updates take `data-cost` milliseconds. It tells the page when things happen.
export default function (game) {
  let hasDrawn = false;
  // A worker has a time origin of its own.
  const tell = (type) =>
    game.dispatchEvent(
      new CustomEvent(type, { detail: performance.timeOrigin + performance.now() }),
    );
  return {
    update({ input }) {
      if (input.pressed('a')) tell('heard');
      const end = performance.now() + Number(game.dataset.cost);
      while (performance.now() < end);
    },
    draw({ ctx, time, width, height }) {
      ctx.fillRect((100 * time) % width, 0, 40, height);
      if (!hasDrawn) tell('first-draw');
      hasDrawn = true;
    },
  };
}
