import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { manualClock, mountMarkup } from '../support/page.js';

const CODES = ['KeyA', 'KeyB'];
const MODES = [
  '',
  'fps="24"',
  'frame-skip',
  'frame-skip fps="30" interpolate',
  'frame-skip fps="120"',
];

const happening = fc.oneof(
  { weight: 4, arbitrary: fc.record({ toggle: fc.constantFrom(...CODES, 'pointer') }) },
  { weight: 4, arbitrary: fc.record({ refreshes: fc.integer({ min: 1, max: 4 }) }) },
  fc.record({ stall: fc.integer({ min: 1, max: 1500 }) }),
);

function send(game, name, down) {
  game.dispatchEvent(
    name === 'pointer'
      ? new PointerEvent(down ? 'pointerdown' : 'pointerup', { pointerId: 7, isPrimary: true })
      : new KeyboardEvent(down ? 'keydown' : 'keyup', { code: name }),
  );
}

describe('any timing of taps, refresh rate and stall', () => {
  it('shows each press and release to the very next update, and to no other', () => {
    const clock = manualClock();
    const home = mountMarkup('');
    const inputs = [
      fc.constantFrom(...MODES),
      fc.integer({ min: 20, max: 360 }),
      fc.array(happening, { minLength: 30, maxLength: 80 }),
    ];

    const property = fc.property(...inputs, (mode, hz, happenings) => {
      home.innerHTML = `<game-canvas keys="${CODES}" pointer ${mode}></game-canvas>`;
      const game = home.firstChild;
      // Entries read "3 KeyA pressed": the number of the update, and what it sees.
      const [expected, seen, held] = [new Set(), [], new Set()];
      game.onupdate = ({ frame, input }) => {
        for (const edge of ['pressed', 'released']) {
          for (const code of CODES.filter(input[edge])) seen.push(`${frame} ${code} ${edge}`);
          if (input.pointer[edge]) seen.push(`${frame} pointer ${edge}`);
        }
      };
      for (const { toggle, refreshes = 0, stall = 0 } of happenings) {
        clock.spend(stall);
        clock.refresh(refreshes, hz);
        if (!toggle) continue;
        const down = !held.delete(toggle);
        if (down) held.add(toggle);
        send(game, toggle, down);
        expected.add(`${game.frame + 1} ${toggle} ${down ? 'pressed' : 'released'}`);
      }
      clock.run(0.2, hz);
      expect(seen).to.have.members([...expected]);
    });
    fc.assert(property, { seed: 2026, numRuns: 200 });
  });
});
