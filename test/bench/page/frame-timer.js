// Imported before a subject. Times what runs in the real requestAnimationFrame, promises included.
const requestFrame = window.requestAnimationFrame.bind(window);

export const callbacks = { count: 0 };
window.requestAnimationFrame = (callback) =>
  requestFrame((timestamp) => {
    callbacks.count += 1;
    callback(timestamp);
  });

/**
 * Callbacks run in the order in which they were asked for. So a loop that is started before the
 * subjects stays first in every frame, and one that is started after them stays last.
 */
let frameStart;
requestFrame(function first() {
  requestFrame(first);
  frameStart = performance.now();
});

/** The milliseconds of script in each of the next `count` frames. */
export async function timeFrames(count) {
  const times = [];
  while (times.length < count) {
    await new Promise(requestFrame);
    times.push(performance.now() - frameStart);
  }
  return times;
}
