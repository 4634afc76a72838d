import { expect } from '@open-wc/testing';
import { captureWarnings, mount } from '../support/page.js';
import { startProbe } from './support.js';

const SPANS = Object.entries({
  '2s': 2,
  '2500ms': 2.5,
  '1e3ms': 1,
  '1:30': 90,
  '0:01,5': 1.5,
  '1:02:03': 3723,
  ' 2 SEC ': 2,
  '3 seconds': 3,
  '1.5min': 90,
  '2h': 7200,
  '1m30s': 90,
  '1 h 2 min 3 s': 3723,
});
const BAD = ['1:5', '1:60', '1:2:3:4', ':30', '2px', 'ms', '1m30', '1m 2px', '--2s', '2,500ms'];

describe('a value in seconds', () => {
  it('is read alike by duration and max-lag', () => {
    const warnings = captureWarnings();
    for (const [text, seconds] of SPANS) {
      const game = mount(`duration="${text}" max-lag="${text}"`);
      expect([game.duration, game.maxLag], text).to.deep.equal([seconds, seconds]);
    }
    expect(warnings).to.deep.equal([]);
  });

  for (const where of ['', 'worker']) {
    const setTime = (ask, value) => ask(({ game }, to) => ((game.time = to), game.time), value);

    it(`sets a scene's time ${where ? 'in a worker' : 'on the page'}`, async () => {
      const { ask, warnings } = await startProbe(`paused ${where}`);
      for (const [value, seconds] of [...SPANS, ['-1:30', -90], [null, 0], [7, 7]]) {
        expect(await setTime(ask, value), value).to.equal(seconds);
      }
      const bad = [...BAD, 1e20, 'Infinity', true];
      for (const value of bad) expect(await setTime(ask, value), String(value)).to.equal(7);
      expect(warnings).to.have.length(bad.length);
      expect(warnings[0]).to.include('time="1:5" is not valid. Expected seconds. It is ignored.');
    });
  }
});
