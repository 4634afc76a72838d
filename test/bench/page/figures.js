// The measures of pages with many elements.
const nextFrame = () => new Promise(requestAnimationFrame);

function addElements(markup, count) {
  document.body.innerHTML = markup.repeat(count);
  const elements = [...document.body.children];
  for (const element of elements) element.ondraw = ({ ctx }) => ctx.fillRect(0, 0, 4, 4);
  return elements;
}

export async function bitmapBytesAfter(counts) {
  const figures = addElements(
    '<game-canvas lazy width="800" height="450"></game-canvas>',
    Math.max(...counts),
  );
  // Reading the `canvas` property would make a figure keep its bitmap.
  const canvases = figures.map(({ shadowRoot }) => shadowRoot.querySelector('canvas'));
  const bytes = [];
  for (const [index, figure] of figures.entries()) {
    figure.scrollIntoView();
    do await nextFrame();
    while (figure.frame === 0);
    await nextFrame();
    if (!counts.includes(index + 1)) continue;
    bytes.push(canvases.reduce((sum, { width, height }) => sum + 4 * width * height, 0));
  }
  return bytes;
}

/** From before the first element's callback to after the last one's, layouts included. */
export async function timeFirstFrame(count) {
  const start = nextFrame().then(() => performance.now());
  addElements('<game-canvas width="12" height="12"></game-canvas>', count);
  await nextFrame();
  const milliseconds = performance.now() - (await start);
  document.body.replaceChildren();
  return milliseconds;
}
