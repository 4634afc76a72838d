// Stops code that keeps the frame busy for ever. ../guard.js puts the calls into that code.
{
  const LONGEST_LOOP_MS = 2000;
  /** A loop that has run for less is only a part of what is endless. */
  const LONG_LOOP_MS = 1000;
  /** For code that is busy with no long loop to blame, as a function that calls itself is. */
  const LONGEST_TASK_MS = 3000;
  const TURNS_PER_CHECK = 16;

  /** Unwinds code that has been stopped or replaced, and is never shown. */
  const STOPPED = new Error('This code no longer runs.');
  /** Each version of the code that is put into this frame has a higher number. */
  let oldestLiveRun = 0;
  let turns = 0;
  let busySince;

  // A message arrives only between tasks, so a loop that awaits in vain still counts as busy.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => (turns = 0);

  function stop(runNumber, line, what) {
    watchdog.endRunsBefore(runNumber + 1);
    // The browser may have put off painting all that the loop has asked for.
    document.querySelector('game-canvas')?.ctx?.reset();
    reportError(Object.assign(new Error(`The playground stopped ${what}.`), { sceneLine: line }));
    throw STOPPED;
  }

  const watchdog = {
    /** A recent time, which is cheaper to read than the clock. */
    clock: 0,

    /** Their code throws from now on. */
    endRunsBefore(runNumber) {
      oldestLiveRun = Math.max(oldestLiveRun, runNumber);
    },

    /** `loopSince` is the `clock` at which the loop began. A function has none. */
    turn(runNumber, line, loopSince) {
      if (runNumber < oldestLiveRun) throw STOPPED;
      if (turns === 0) {
        busySince = watchdog.clock = performance.now();
        port2.postMessage(null);
      }
      turns += 1;
      const isOverdue = watchdog.clock - busySince > LONGEST_LOOP_MS;
      if (turns % TURNS_PER_CHECK !== 0 && !isOverdue) return;
      const now = (watchdog.clock = performance.now());
      if (now - busySince > LONGEST_LOOP_MS && now - loopSince > LONG_LOOP_MS)
        stop(runNumber, line, `a loop that ran for ${LONGEST_LOOP_MS / 1000} s`);
      if (now - busySince > LONGEST_TASK_MS)
        stop(runNumber, line, `code that ran for ${LONGEST_TASK_MS / 1000} s without a break`);
    },

    isSilent: (error) => error === STOPPED,
  };
  window.$watchdog = watchdog;
}
