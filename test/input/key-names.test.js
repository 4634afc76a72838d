import { expect } from '@open-wc/testing';
import { captureWarnings, mount } from '../support/page.js';

describe('the names in keys', () => {
  it('takes a code of every family, in any letter case, silently', () => {
    const warnings = captureWarnings();
    const codes =
      `KeyA Digit0 F1 F12 ArrowDown PageUp ShiftLeft ControlRight BracketLeft CapsLock Numpad7
      NumpadAdd IntlBackslash Lang1 AudioVolumeUp Space Enter Escape Backquote ContextMenu`.split(
        /\s+/,
      );
    for (const text of [
      codes.join(' '),
      codes.join(',').toLowerCase(),
      ` ${codes.join(' , ').toUpperCase()} `,
    ]) {
      expect(mount(`keys="${text}"`).keys).to.deep.equal(codes);
    }
    expect(warnings).to.deep.equal([]);
  });

  it("takes the codes of a remote control, which are not in the W3C's list", () => {
    const codes = ['MediaPlay', 'MediaPause', 'MediaFastForward', 'MediaRewind', 'LaunchAssistant'];
    expect(mount(`keys="${codes}"`).keys).to.deep.equal(codes);
  });

  it('reads a single letter or digit as its key, and lists each key once', () => {
    expect(mount('keys="w,A 1 0 f KeyW"').keys).to.deep.equal([
      'KeyW',
      'KeyA',
      'Digit1',
      'Digit0',
      'KeyF',
    ]);
  });

  for (const name of ['Left', 'Spacebar', 'Shift', 'KeyAA', 'ArrowUpp', 'é', '+', '(']) {
    it(`warns once about ${name}, with examples, and keeps the other names`, () => {
      const warnings = captureWarnings();
      const game = mount(`keys="Space ${name} w ${name}"`);
      expect(game.keys).to.deep.equal(['Space', 'KeyW']);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(`"${name}"`).and.include('ArrowLeft, Space, KeyW');
    });
  }
});
