import { expect } from '@open-wc/testing';
import { Random } from '../../src/run/random.ts';
import { captureWarnings, mount } from '../support/page.js';

// [seed, setup, the first update, its draw], times 2³², from a second implementation of sfc32.
const PINNED = [
  [
    '0',
    [1952777914, 1802347145, 3100973724],
    [906780422, 3715436462, 2506286700],
    [692145549, 3297636778, 654425846],
  ],
  [
    '7',
    [1439997895, 2462215642, 494108720],
    [3578057983, 3807449388, 3030629186],
    [438655263, 3723749120, 1346535181],
  ],
  [
    '-1.5',
    [2300249460, 1027218583, 1140335851],
    [178512221, 1350432913, 3080768180],
    [3960415281, 3246287470, 1368223383],
  ],
  [
    'Flock',
    [314907386, 4035460268, 1306075993],
    [2986685397, 925675242, 2513618991],
    [2208977871, 4255770459, 50083296],
  ],
  [
    'flock',
    [902100991, 1979647783, 880889149],
    [2898000373, 2768011335, 952403084],
    [1005853561, 1185719162, 1567087525],
  ],
];

function firstOf(seed, kind, frame) {
  const random = new Random();
  random.setSeed(String(seed));
  random.beginEvent(kind, frame);
  return random.next();
}

/** Pearson's statistic for pairs on a 16×16 grid. With 255 degrees of freedom, 99.9% lie from 187 to 336. */
function expectEven(pairAt) {
  const count = 25_600;
  const cells = Array(256).fill(0);
  for (let index = 0; index < count; index += 1) {
    const [x, y] = pairAt(index).map((number) => Math.floor(16 * number));
    cells[16 * y + x] += 1;
  }
  const expected = count / 256;
  expect(cells.reduce((sum, cell) => sum + (cell - expected) ** 2 / expected, 0)).to.be.within(
    187,
    336,
  );
}

describe('event.random()', () => {
  for (const [seed, ...numbers] of PINNED) {
    it(`gives the numbers of seed ${seed} for good`, () => {
      const game = mount(`simulation paused seed="${seed}"`);
      const found = [];
      for (const type of ['setup', 'update', 'draw'])
        game.addEventListener(type, ({ random }) =>
          found.push([1, 2, 3].map(() => random() * 2 ** 32)),
        );
      game.step();
      expect(found).to.deep.equal(numbers);
    });
  }

  it('works without simulation, and a kept reference follows the present event', () => {
    const game = mount('paused seed="7"');
    const found = [];
    let kept;
    game.onupdate = ({ random }) => ((kept = random), found.push(random()));
    game.ondraw = () => found.push(kept());
    game.step();
    expect(found.map((number) => number * 2 ** 32)).to.deep.equal([
      PINNED[1][2][0],
      PINNED[1][3][0],
    ]);
  });

  it('is even within one event', () => {
    const random = new Random();
    expectEven(() => [random.next(), random.next()]);
  });

  it('is independent between neighbouring frames', () =>
    expectEven((index) => [0, 1].map((next) => firstOf(0, 'update', 2 * index + next))));

  it('is independent between neighbouring seeds', () =>
    expectEven((index) => [0, 1].map((next) => firstOf(2 * index + next, 'setup', 0))));

  it('is independent between an update and its draw', () =>
    expectEven((index) => ['update', 'draw'].map((kind) => firstOf(0, kind, index))));
});

describe('seed', () => {
  it('is a number where it reads as one, and otherwise text with its letter case', () => {
    const warnings = captureWarnings();
    const texts = [
      ' 7 ',
      '7.0',
      '-0.5',
      '',
      'null',
      'Flock 2',
      '1,024',
      '12345678901234567890',
      'Infinity',
    ];
    expect(texts.map((text) => mount(`seed="${text}"`).seed)).to.deep.equal([
      7,
      7,
      -0.5,
      0,
      0,
      ...texts.slice(5),
    ]);
    expect(warnings).to.deep.equal([]);
  });
});
