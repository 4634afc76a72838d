import { expect } from '@open-wc/testing';
import { fakeGamepads } from '../support/gamepads.js';
import { readNext } from '../support/input.js';
import { captureWarnings, record, setTabHidden, startScene, typesOf } from '../support/page.js';
import { PLACES } from '../worker/support.js';
import { PAD, startPlaced } from './support.js';

const connected = (input) => input.pads.map((pad) => Number(pad.connected)).join('');
const REST = { x: 0, y: 0 };

describe('a pad for each player', () => {
  for (const [where, place] of PLACES) {
    it(`has its own names and sticks, ${where}`, async () => {
      const { pads, next, states } = await startPlaced(
        place,
        'keys="Pad1A Pad2A PadB" actions="go: Pad2Right; back: Pad1Right"',
      );
      const [first, second] = [pads.plug(1), pads.plug(3)];
      second.held.add(PAD.A).add(PAD.B);
      expect(await states('Pad1A Pad2A PadA PadB Pad2B')).to.equal(
        'Pad2A:down Pad2A:pressed PadB:down PadB:pressed',
      );
      first.axes = [0, 0, 0, -1];
      second.axes = [1, 0, 0, 0];
      expect(await next((input) => [input.axis('back', 'go'), input.pads])).to.deep.equal([
        1,
        [
          { connected: true, leftStick: REST, rightStick: { x: 0, y: -1 } },
          { connected: true, leftStick: { x: 1, y: 0 }, rightStick: REST },
          { connected: false, leftStick: REST, rightStick: REST },
          { connected: false, leftStick: REST, rightStick: REST },
        ],
      ]);
      second.unplug();
      expect(await states('Pad2A go')).to.equal('Pad2A:released go:released');
    });
  }

  it('takes the first free place, and keeps it until it is unplugged', () => {
    const pads = fakeGamepads();
    const scene = startScene('keys="PadA"');
    const first = pads.plug(2);
    const found = [readNext(scene, connected)];
    for (const change of [
      () => pads.plug(0),
      first.unplug,
      () => [true, false].forEach((hidden) => setTabHidden(hidden)),
      () => pads.plug(3),
    ]) {
      change();
      scene.clock.refresh();
      found.push(readNext(scene, connected));
    }
    expect(found).to.deep.equal(['1000', '1100', '0100', '0100', '1100']);
  });

  it('is not connected while no pad is listed', () => {
    fakeGamepads().plug(0);
    const scene = startScene('keys="a"');
    const found = ['a', 'Pad4A', 'a'].map((keys) => {
      scene.game.keys = keys;
      return readNext(scene, connected);
    });
    expect(found).to.deep.equal(['0000', '1000', '0000']);
  });

  for (const pauseKeys of ['PadStart', 'Pad1Start', 'PadStart Pad1Start']) {
    it(`pauses once by "${pauseKeys}", and reaches input under neither name`, () => {
      captureWarnings();
      const pad = fakeGamepads().plug(0);
      const scene = startScene(`actions="go: PadStart Pad1Start" pause-keys="${pauseKeys}" paused`);
      const events = record(scene.game, 'play', 'pause');
      pad.held.add(PAD.Start);
      scene.clock.refresh(2);
      expect([
        typesOf(events),
        readNext(scene, (input) => input.down('go PadStart Pad1Start')),
      ]).to.deep.equal([['play'], false]);
    });
  }

  it('takes no place without the standard mapping, and gives one warning', () => {
    const [warnings, pads] = [captureWarnings(), fakeGamepads()];
    pads.plug(0, '').held.add(PAD.A);
    pads.plug(1);
    const scene = startScene('keys="Pad1A"');
    expect(readNext(scene, (input) => [connected(input), input.down('Pad1A')])).to.deep.equal([
      '1000',
      false,
    ]);
    expect(warnings.map((text) => text.includes('standard mapping'))).to.deep.equal([true]);
  });
});
