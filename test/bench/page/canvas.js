/** A plain canvas in the page, for the loops that bring none. */
export function addCanvas([width, height]) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  document.body.append(canvas);
  const ctx = canvas.getContext('2d');
  const clearAnd = (draw) => {
    ctx.clearRect(0, 0, width, height);
    draw(ctx);
  };
  return { canvas, ctx, clearAnd };
}
