const nextFrame = () => new Promise(requestAnimationFrame);
const nextTask = () => new Promise(setTimeout);

/** The milliseconds to make and connect bare elements: to the last append, and to the first frame. */
export async function timeCreation(tag, count) {
  await nextFrame();
  await nextTask();
  const start = performance.now();
  for (let made = 0; made < count; made += 1) document.body.append(document.createElement(tag));
  // What the elements put off to a microtask is part of making them.
  await new Promise(queueMicrotask);
  const appended = performance.now() - start;
  // A task after the frame's callbacks comes after its layout and observers too.
  await nextFrame();
  await nextTask();
  return { appended, firstFrame: performance.now() - start };
}
