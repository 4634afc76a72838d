import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { readNext } from '../support/input.js';
import { captureWarnings, mount, startScene } from '../support/page.js';

describe('short key names', () => {
  it('read back as their codes, and pause', async () => {
    const warnings = captureWarnings();
    const game = mount('pause-keys="Esc Escape" keys="Esc Return del INS PgUp PgDn"');
    game.focus();
    await sendKeys({ press: 'Escape' });
    expect([game.pauseKeys, game.keys, game.paused, warnings]).to.deep.equal([
      ['Escape'],
      ['Escape', 'Enter', 'Delete', 'Insert', 'PageUp', 'PageDown'],
      true,
      [],
    ]);
  });

  it('work in data-press and in input', () => {
    const scene = startScene(
      'keys="Escape"',
      '<button slot="overlay" data-press="Esc">Back</button>',
    );
    scene.game.firstChild.click();
    expect(readNext(scene, (input) => ['Esc', 'Escape'].map(input.pressed))).to.deep.equal([
      true,
      true,
    ]);
  });

  it('do not include the directions', () => {
    const warnings = captureWarnings();
    expect([mount('keys="Left Right Up Down"').keys, warnings.length]).to.deep.equal([[], 4]);
  });
});
