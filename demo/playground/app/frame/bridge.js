// Runs in the sandboxed frame, which shares only messages with the playground.
// The block keeps these names from clashing with the scene's.
{
  const STALL_MS = 500;
  const STATUS_EVERY_MS = 250;

  const playground = window.parent;
  const send = (message) => playground.postMessage(message, '*');
  const findGame = () => document.querySelector('game-canvas');

  const lineOf = (error) =>
    error?.sceneLine ?? (Number(/scene\.js:(\d+)/.exec(error?.stack)?.[1]) || null);
  const report = (level, text, line) => send({ type: 'problem', level, text, line });
  const { isSilent } = window.$watchdog;

  window.addEventListener('error', (event) => {
    const { message, error, filename, lineno } = event;
    if (isSilent(error)) return event.preventDefault();
    const isInScene = /^(playground|data)\b/.test(filename);
    report('error', message, lineOf(error) ?? (isInScene ? lineno : null));
  });
  window.addEventListener('unhandledrejection', (event) => {
    if (isSilent(event.reason)) return event.preventDefault();
    report('error', `Unhandled rejection: ${String(event.reason)}`, lineOf(event.reason));
  });
  for (const level of ['warn', 'error']) {
    const log = console[level];
    console[level] = (...values) => {
      if (isSilent(values[0]?.cause)) return;
      log(...values);
      const text = values.map((value) => value?.message ?? describe(value)).join(' ');
      report(level, text, lineOf(values[0]?.cause ?? values[0]));
    };
  }

  /** String() throws for an object without a prototype, and logging must not. */
  const describe = (value) =>
    value && typeof value === 'object' && !value.toString ? '[object Object]' : String(value);

  const commands = {
    step: () => findGame().step(),
    stall() {
      const end = performance.now() + STALL_MS;
      while (performance.now() < end);
    },
    swap({ address }) {
      // Without crossOrigin, Firefox says only "Script error."
      const properties = { src: address, crossOrigin: '', async: false };
      document.body.append(Object.assign(document.createElement('script'), properties));
    },
    attribute({ name, value }) {
      if (value === null) findGame().removeAttribute(name);
      else findGame().setAttribute(name, value);
    },
  };
  window.$bridge = { send, commands };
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
