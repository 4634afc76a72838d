import { expect } from '@open-wc/testing';
import { holdKey, readNext } from '../support/input.js';
import { captureWarnings, mount, startScene } from '../support/page.js';

function startGame(attributes = '') {
  const scene = startScene(`keys="a d ArrowLeft" ${attributes}`);
  scene.game.focus();
  return scene;
}

describe('the names that input is asked for', () => {
  it('may be several, in a string or an array, and further arguments are ignored', async () => {
    const scene = startGame();
    await holdKey('a');
    const answers = readNext(scene, (input) => [
      input.down('d ArrowLeft A'),
      input.pressed(['d', 'a']),
      input.down('d,keya'),
      ['d', 'a'].some(input.down),
      input.down('d', 'a'),
      input.released('a d'),
      input.down([]),
      input.down(' '),
    ]);
    expect(answers).to.deep.equal([true, true, true, true, false, false, false, false]);
  });

  it('give one warning each if they are not listed, but only on an element with keys', () => {
    const warnings = captureWarnings();
    const games = [mount('keys="a"'), mount('pointer'), mount()];
    const answers = [];
    for (const game of [...games, ...games]) {
      game.onupdate = ({ input }) =>
        answers.push(input.down('a Jump'), input.pressed('jump'), input.repeated('w'));
      game.step();
    }
    expect([answers.includes(true), warnings.map((text) => /"(.*)"/.exec(text)[1])]).to.deep.equal([
      false,
      ['Jump', 'w'],
    ]);
  });

  it('include every code of the list, each read back in its own spelling', () => {
    const warnings = captureWarnings();
    const codes =
      'MediaPlayPause NumpadMemoryAdd Eject Power LaunchApp1 IntlRo FnLock F24 PadLB MouseRight Wheel'.split(
        ' ',
      );
    expect([
      mount(`keys="${codes.join().toLowerCase()} NumpadBanana"`).keys,
      warnings.length,
    ]).to.deep.equal([codes, 1]);
  });
});

describe('repeated()', () => {
  function watchRepeats({ game }, names) {
    const frames = [];
    game.onupdate = ({ input, frame }) => input.repeated(names) && frames.push(frame - 2);
    game.ondraw = ({ input }) => input.repeated(names) && frames.push('draw');
    return frames;
  }

  for (const [attributes, expected] of [
    ['frame-skip', [0, 15, 18, 21]],
    ['playback-rate="0.5"', [0]],
  ]) {
    it(`is true on a press, after 0.25 s of game time and every 0.05 s, with ${attributes}`, async () => {
      const scene = startGame(attributes);
      const frames = watchRepeats(scene, 'a');
      const release = await holdKey('a');
      scene.clock.refresh(23);
      await release();
      scene.clock.refresh(20);
      expect(frames).to.deep.equal(expected);
    });
  }

  it('follows the latest press of several names', async () => {
    const scene = startGame();
    const frames = watchRepeats(scene, 'd a');
    await holdKey('a');
    scene.clock.refresh(10);
    await holdKey('d');
    scene.clock.refresh(19);
    expect(frames).to.deep.equal([0, 10, 25, 28]);
  });
});
