import { Hash } from '../../dist/run/hash.js';
import { IDLE_FRAME } from '../../dist/run/input/input-frame.js';
import { InputState } from '../../dist/run/input/input-state.js';
import { Random } from '../../dist/run/random.js';
import { Run } from '../../dist/run/run.js';
import { Scrubber } from '../../dist/run/scrubber.js';

const spelt = (names) => names.map((name) => `key${name}`);
export const holding = (held, pressed = []) => ({
  ...IDLE_FRAME,
  held: spelt(held),
  pressed: spelt(pressed),
});
export const environmentOf = (params = {}, width = 8) => ({ size: { width, height: 8 }, params });

/** A run of a scene with its scrubber. Its picture is the colour that `draw` last set. */
export function startRun(scene, { mayUseCopies = true, fps = 60 } = {}) {
  const world = { updates: 0, faults: [] };
  const send = (kind) => {
    let result;
    const event = { ...run.detailOf(kind), ctx, isClockSkewed: host.isClockSkewed };
    run.during(kind, () => (result = scene[kind]?.(event)));
    return result;
  };
  const ctx = { fillRect() {} };
  const picture = () => (send('draw'), ctx.fillStyle);
  const host = {
    mayUseCopies,
    runSetup: () => (run.state = send('setup')),
    runUpdate() {
      world.updates += 1;
      try {
        send('update');
      } catch (error) {
        if (!run.isOnTrial) throw error;
      }
    },
    onHistoryChange: (step) => scrubber.forgetFrom(step),
    fingerprint(look = host.look) {
      const hash = new Hash();
      hash.addText(String(picture()));
      return { hash: hash.value, look };
    },
    look: 'first',
    report: (fault) => world.faults.push(fault),
  };
  const run = new Run(host, {
    fps,
    random: new Random(),
    input: new InputState(),
    environment: environmentOf(),
  });
  const scrubber = new Scrubber(run, host);
  /** Returns the number of updates that it took. */
  function seek(step) {
    const before = world.updates;
    while (!scrubber.isAt(step)) scrubber.moveToward(step);
    return world.updates - before;
  }
  /** Plays as the element does, and mends a step that fails its check. */
  function play(count, frame = IDLE_FRAME, onStep) {
    for (let done = 0; done < count; done += 1) {
      const step = run.step + 1;
      if (frame.pressed.length > 0) run.cut(run.step);
      scrubber.advance(frame);
      if (!scrubber.visit()) seek(step);
      onStep?.();
    }
  }
  seek(0);
  return Object.assign(world, { run, scrubber, host, seek, play, picture });
}
