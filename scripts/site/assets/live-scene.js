// Runs before each live example, and makes it a good guest of the manual.
{
  const TALLEST_FRAME = 640;

  // Focus in a frame takes the reader's keys, and scrolls the manual to it. So the reader goes first.
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };

  // The frame has the scene's shape. It grows if the example has more, such as a button.
  new ResizeObserver(() => {
    const height = Math.min(document.documentElement.offsetHeight, TALLEST_FRAME);
    requestAnimationFrame(() => {
      if (!window.frameElement) return;
      if (height > innerHeight) window.frameElement.style.minHeight = `${height}px`;
    });
  }).observe(document.documentElement);
}
