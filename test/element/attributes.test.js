import { expect } from '@open-wc/testing';
import {
  captureWarnings,
  manualClock,
  mount,
  mountMarkup,
  record,
  rendered,
} from '../support/page.js';

// attribute: [property, default, text of a good value, that value]
const ATTRIBUTES = {
  fps: ['fps', null, '30', 30],
  paused: ['paused', false, '', true],
  'frame-skip': ['frameSkip', false, '', true],
  interpolate: ['interpolate', false, '', true],
  'max-lag': ['maxLag', null, 'Infinity', Infinity],
  'when-hidden': ['whenHidden', 'wait', 'catch-up', 'catch-up'],
  'playback-rate': ['playbackRate', 1, '0', 0],
  src: ['src', null, 'Scenes/A.js', 'Scenes/A.js'],
  worker: ['worker', false, '', true],
  duration: ['duration', null, '6.5', 6.5],
  loop: ['loop', false, '', true],
  simulation: ['simulation', false, '', true],
  seed: ['seed', 0, 'Flock', 'Flock'],
  'poster-time': ['posterTime', null, '0', 0],
  'time-from': ['timeFrom', null, 'scroll #Story', 'scroll #Story'],
  'params-from': ['paramsFrom', [], '#Knobs --ink', ['#Knobs', '--ink']],
  actions: [
    'actions',
    {},
    'jump: Space PadA; Duck: KeyS',
    { jump: ['Space', 'PadA'], Duck: ['KeyS'] },
  ],
  'seek-label': ['seekLabel', 'Seek', '<i>Zeit', '<i>Zeit'],
  width: ['width', null, '640', 640],
  height: ['height', null, '360.5', 360.5],
  fit: ['fit', 'contain', 'integer', 'integer'],
  pixelated: ['pixelated', false, '', true],
  'max-dpr': ['maxDpr', null, '1.5', 1.5],
  'no-clear': ['noClear', false, '', true],
  'will-read-frequently': ['willReadFrequently', false, '', true],
  'color-space': ['colorSpace', 'srgb', 'display-p3', 'display-p3'],
  lazy: ['lazy', false, '', true],
  controls: ['controls', false, '', true],
  'play-label': ['playLabel', 'Play', ' Lecture ', ' Lecture '],
  'pause-label': ['pauseLabel', 'Pause', '<b>STOP</b>', '<b>STOP</b>'],
  keys: ['keys', [], 'ArrowUp Space', ['ArrowUp', 'Space']],
  'keys-from': ['keysFrom', 'element', 'page', 'page'],
  'pause-keys': ['pauseKeys', [], 'Escape PadStart', ['Escape', 'PadStart']],
  'touch-scroll': ['touchScroll', false, '', true],
  pointer: ['pointer', false, '', true],
};

const create = () => document.createElement('game-canvas');

/** Checks one text, written as an attribute and as a property. Returns the warnings of each. */
function read(name, text, expected) {
  const [property] = ATTRIBUTES[name];
  return [(game) => game.setAttribute(name, text), (game) => (game[property] = text)].map(
    (write) => {
      const warnings = captureWarnings();
      const game = create();
      write(game);
      expect(game[property], `${name}="${text}"`).to.deep.equal(expected);
      return warnings;
    },
  );
}

describe('attributes and properties', () => {
  for (const [name, [property, fallback, text, value]] of Object.entries(ATTRIBUTES)) {
    it(`${name} and ${property} agree at once, in both directions`, () => {
      const game = create();
      expect(game[property]).to.deep.equal(fallback);
      game.setAttribute(name, text);
      expect(game[property]).to.deep.equal(value);
      game.removeAttribute(name);
      expect(game[property]).to.deep.equal(fallback);
      game[property] = value;
      expect(game.getAttribute(name)).to.equal(text);
    });

    it(`${property} takes null and undefined as the default, silently`, () => {
      const warnings = captureWarnings();
      const game = create();
      for (const nothing of [null, undefined]) {
        game[property] = value;
        game[property] = nothing;
        expect(game[property]).to.deep.equal(fallback);
        expect(game.hasAttribute(name)).to.equal(false);
      }
      expect(warnings).to.deep.equal([]);
    });
  }

  it('adds no attributes to a bare tag', async () => {
    const game = mount();
    await rendered();
    expect(game.getAttributeNames()).to.deep.equal([]);
  });

  it('takes properties that were set before the tag was defined', () => {
    const clock = manualClock();
    // An element of a template is not upgraded until it joins the page.
    const template = document.createElement('template');
    template.innerHTML = '<game-canvas fps="10" paused></game-canvas>';
    const game = template.content.firstChild;
    const seen = [];
    Object.assign(game, {
      fps: '20',
      paused: false,
      time: 5,
      ondraw: ({ time }) => seen.push(time),
    });
    const announcements = record(game, 'play', 'pause');
    mountMarkup('').append(game);
    expect([game.fps, game.getAttribute('fps'), game.paused]).to.deep.equal([20, '20', false]);
    clock.refresh();
    expect(seen).to.deep.equal([5.05]);
    expect(announcements).to.deep.equal([]);
  });
});

describe('values as people and frameworks write them', () => {
  const GOOD = [
    ...['false', '0', 'off', 'no', ' FALSE ', 'No', 'undefined'].map((text) => [
      'frame-skip',
      text,
      false,
    ]),
    ...['', ' ', 'true', '1', 'on', 'YES', 'Frame-Skip'].map((text) => ['frame-skip', text, true]),
    ['paused', '', true],
    ['paused', 0, false],
    ['paused', 1, true],
    ['fps', ' 30 ', 30],
    ['fps', '\u00a030\n', 30],
    ['fps', '30fps', 30],
    ['fps', '30 FPS', 30],
    ['fps', '29,97', 29.97],
    ['fps', '23.976', 23.976],
    ['fps', '23,9760', 23.976],
    ['fps', '+1e3', 1000],
    ['fps', '.5', 0.5],
    ['width', '640px', 640],
    ['height', '360PX', 360],
    ['max-lag', '2s', 2],
    ['duration', '2,5 s', 2.5],
    ['duration', '0', null],
    ['src', ' A.js\n', 'A.js'],
    ['src', 'undefined', null],
    ['src', '', null],
    ['max-lag', 'infinity', Infinity],
    ['max-lag', '0', 0],
    ['playback-rate', '2x', 2],
    ['playback-rate', '0,5x', 0.5],
    ['playback-rate', '16', 16],
    ['playback-rate', '-0', 0],
    ['max-dpr', '2x', 2],
    ['fit', ' Cover ', 'cover'],
    ['fit', 'EXPAND', 'expand'],
    ['color-space', ' Display-P3', 'display-p3'],
    ['when-hidden', 'RUN', 'run'],
    ...['', '0', 'null'].flatMap((text) => [
      ['fps', text, null],
      ['width', text, null],
      ['max-dpr', text, null],
      ['fit', text, 'contain'],
      ['when-hidden', text, 'wait'],
    ]),
    ['max-lag', '', null],
    ['playback-rate', '', 1],
    ['play-label', ' ', 'Play'],
  ];
  for (const [name, text, expected] of GOOD) {
    it(`reads ${name}=${JSON.stringify(text)} as ${expected}, silently`, () => {
      expect(read(name, text, expected).flat()).to.deep.equal([]);
    });
  }

  const BAD = [
    ...['abc', '-5', '1e9', '1001', 'NaN', 'Infinity', '1e-320', '0x10', '30px', '30 60'].map(
      (text) => ['fps', text, null, 'up to 1000'],
    ),
    ['width', '100%', null, 'use CSS'],
    ['width', '1,024', null, 'without a comma'],
    ['height', '1.024,5', null, 'scene units'],
    ['max-lag', '500px', null, 'seconds'],
    ['duration', '2,500ms', null, 'seconds above 0'],
    ['duration', '1:75', null, 'seconds above 0'],
    ['max-lag', '-1', null, 'from 0 to Infinity'],
    ['playback-rate', '17', 1, 'from 0 to 16'],
    ['fit', 'strech', 'contain', 'contain, cover, fill, integer'],
    ['color-space', 'p3', 'srgb', 'srgb, display-p3'],
    ['when-hidden', 'pause', 'wait', 'wait, catch-up, run'],
    ['frame-skip', 'maybe', true, 'false, 0, off or no'],
  ];
  for (const [name, text, expected, accepted] of BAD) {
    it(`gives ${expected} and one warning for ${name}="${text}"`, () => {
      for (const warnings of read(name, text, expected)) {
        expect(warnings).to.have.length(1);
        expect(warnings[0]).to.include(`${name}="${text}"`).and.include(accepted);
      }
    });
  }

  it('warns once, at once, however often a bad value is read or set again, and runs', () => {
    const clock = manualClock();
    const warnings = captureWarnings();
    const game = mount('fps="abc"');
    expect(warnings).to.have.length(1);
    const updates = record(game, 'update');
    game.fps = 'abc';
    clock.refresh(3);
    expect(warnings).to.have.length(1);
    expect(updates).to.have.length(3);
    expect(game.getAttribute('fps')).to.equal('abc');
  });

  it('throws for no kind of value', () => {
    const warnings = captureWarnings();
    const game = create();
    for (const value of [NaN, {}, Symbol('odd'), Object.create(null), () => 1, true]) {
      game.fps = 30;
      game.fps = value;
      expect(game.fps).to.equal(null);
    }
    expect(warnings).to.have.length(6);
  });
});
