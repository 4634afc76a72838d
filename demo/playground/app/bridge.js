// Runs first in the sandboxed frame, which shares only messages with the playground.
// The block keeps these names from clashing with the scene's.
{
  const STALL_MS = 500;
  const STATUS_EVERY_MS = 250;
  const LONGEST_LOOP_MS = 2000;
  const TURNS_PER_CHECK = 100;

  const playground = window.parent;
  const send = (message) => playground.postMessage(message, '*');
  const findGame = () => document.querySelector('game-canvas');

  const lineInStack = (error) => Number(/scene\.js:(\d+)/.exec(error?.stack)?.[1]) || null;
  const report = (level, text, line) => send({ type: 'problem', level, text, line });

  window.addEventListener('error', ({ message, error, filename, lineno }) => {
    const isInScene = /^(playground|data)\b/.test(filename);
    report('error', message, lineInStack(error) ?? (isInScene ? lineno : null));
  });
  window.addEventListener('unhandledrejection', ({ reason }) => {
    report('error', `Unhandled rejection: ${String(reason)}`, lineInStack(reason));
  });
  for (const level of ['warn', 'error']) {
    const log = console[level];
    console[level] = (...values) => {
      log(...values);
      const text = values.map((value) => value?.message ?? describe(value)).join(' ');
      report(level, text, lineInStack(values[0]?.cause ?? values[0]));
    };
  }

  /** String() throws for an object without a prototype, and logging must not. */
  const describe = (value) =>
    value && typeof value === 'object' && !value.toString ? '[object Object]' : String(value);

  let turns = 0;
  let loopsStartedAt;
  let hasLoopedEndlessly = false;
  window.stopEndlessLoop = () => {
    if (turns === 0) {
      loopsStartedAt = performance.now();
      // This runs only once the scene's code has returned.
      queueMicrotask(() => (turns = 0));
    }
    turns += 1;
    if (turns % TURNS_PER_CHECK !== 0) return;
    // Once is enough: a loop in `draw` would otherwise block every frame for as long.
    hasLoopedEndlessly ||= performance.now() - loopsStartedAt > LONGEST_LOOP_MS;
    if (hasLoopedEndlessly) {
      throw new Error(`The playground stopped a loop that ran for ${LONGEST_LOOP_MS / 1000} s.`);
    }
  };

  const commands = {
    step: () => findGame().step(),
    stall() {
      const end = performance.now() + STALL_MS;
      while (performance.now() < end);
    },
    attribute({ name, value }) {
      if (value === null) findGame().removeAttribute(name);
      else findGame().setAttribute(name, value);
    },
  };
  window.addEventListener('message', ({ source, data }) => {
    if (source === playground) commands[data.type]?.(data);
  });

  // They do not bubble, but can be captured.
  for (const type of ['play', 'pause']) {
    window.addEventListener(type, () => send({ type: 'paused', paused: findGame().paused }), true);
  }

  setInterval(() => {
    const { measuredFps = 0, frame = 0, time = 0 } = findGame() ?? {};
    send({ type: 'status', measuredFps, frame, time });
  }, STATUS_EVERY_MS);
}
