// Gives the scene the run that it is opened with, and tells the playground how it has gone on.
{
  const POLL_MS = 250;
  /** A long run takes a while to write out, so it is sent less often. */
  const CHARACTERS_PER_MS = 500;
  const { send, commands } = window.$bridge;
  const game = document.querySelector('game-canvas');

  /** A run that waits for the code to make a simulation. */
  let waiting = null;
  /** A scene that has only played by itself has nothing to keep. */
  let isWorthKeeping = false;
  let nextReportAt = 0;

  function currentRun() {
    try {
      return game.saveRun();
    } catch {
      return null;
    }
  }

  function loadWaiting() {
    if (waiting === null || currentRun() === null) return;
    const text = waiting;
    waiting = null;
    game.loadRun(text);
    game.pause();
    isWorthKeeping = true;
  }

  function report(request) {
    const run = waiting === null ? currentRun() : null;
    nextReportAt = performance.now() + (run?.length ?? 0) / CHARACTERS_PER_MS;
    const { replaying, desync } = game;
    const sliders = window.$sliders.get();
    send({ type: 'play', request, sliders, run, isWorthKeeping, replaying, desync });
  }

  function poll() {
    loadWaiting();
    if (performance.now() >= nextReportAt) report();
  }

  for (const type of ['keydown', 'pointerdown', 'input', 'gamepadconnected']) {
    window.addEventListener(type, ({ isTrusted }) => (isWorthKeeping ||= isTrusted), true);
  }
  // The playground cannot wait for an answer as it goes, so it is told at each sign of leaving.
  const signs = ['beforeunload', 'visibilitychange', 'blur', 'pause', 'ended', 'change', 'seeked'];
  for (const type of signs) {
    window.addEventListener(type, () => report(), true);
  }
  // A tab that closes may drop even that message, so a move is sent as soon as an update has had it.
  for (const type of ['keydown', 'keyup', 'pointerdown', 'pointerup']) {
    window.addEventListener(type, ({ repeat }) => repeat || requestAnimationFrame(poll), true);
  }
  setInterval(poll, POLL_MS);

  Object.assign(commands, {
    report: ({ request }) => report(request),
    watch() {
      isWorthKeeping = true;
      report();
      game.replay();
    },
    takeOver() {
      game.takeOver();
      game.play();
      game.focus();
    },
  });

  window.$play = {
    open(run) {
      waiting = run;
      window.$sliders.restore();
      loadWaiting();
      report();
    },
  };
}
