import { InputState } from '../../dist/run/input/input-state.js';
import { Random } from '../../dist/run/random.js';
import { encodeRun } from '../../dist/run/run-text.js';
import { Run } from '../../dist/run/run.js';

const REST = { x: 0, y: 0 };

/** The signals of a pad in one place, as its device sends them. */
export function stickSignals(place, leftStick, rightStick = REST) {
  const pads = [0, 1, 2, 3].map((each) =>
    each === place
      ? { connected: true, leftStick, rightStick }
      : { connected: false, leftStick: REST, rightStick: REST },
  );
  const [across, down] = [leftStick.x < 0 ? 'left' : 'right', leftStick.y < 0 ? 'up' : 'down'];
  const tilts = [`pad${across}`, across, `pad${down}`, down].map((name, index) => ({
    name,
    level: Math.abs(index < 2 ? leftStick.x : leftStick.y),
  }));
  return [
    { type: 'sticks', sticks: { leftStick, rightStick, pads } },
    { type: 'tilts', tilts },
  ];
}

/** Plays a scene by the signals of devices, with no element. */
export function startPlaying(scene, { params = {}, seed = '0', fps = 60 } = {}) {
  const [input, random] = [new InputState(), new Random()];
  random.setSeed(seed);
  const send = (kind) => run.during(kind, () => (result = scene[kind]?.(run.detailOf(kind))));
  let result;
  const host = {
    runSetup: () => (send('setup'), (run.state = result)),
    runUpdate: () => send('update'),
  };
  const run = new Run(host, {
    fps,
    random,
    input,
    environment: { size: { width: 100, height: 8 }, params },
  });
  run.setUp();
  return {
    run,
    feed: (...signals) => signals.forEach((signal) => input.feed(signal)),
    step(count = 1) {
      for (let done = 0; done < count; done += 1) {
        input.beginUpdate(1 / fps);
        run.advance(input.frame);
        input.endUpdate();
      }
    },
    /** Returns the live frame of the next step, as the record never had a hand in it. */
    stepAndPeek() {
      input.beginUpdate(1 / fps);
      const { frame } = input;
      run.advance(frame);
      input.endUpdate();
      return frame;
    },
    save: () => encodeRun({ ...run.dataOf(seed), step: Math.min(run.step, run.savableUpTo) }),
  };
}
