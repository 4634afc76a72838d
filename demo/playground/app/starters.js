import ball from '../starters/ball.js?text';
import figure from '../starters/figure.js?text';
import flock from '../starters/flock.js?text';
import input from '../starters/input.js?text';
import stars from '../starters/stars.js?text';
import trails from '../starters/trails.js?text';

const SIZE = { width: '320', height: '200' };

/** Stored drafts name a starter by its id. */
export const STARTERS = [
  {
    id: 'ball',
    title: 'A bouncing ball',
    hint: 'Set fps to 10. Then tick frame-skip and interpolate: ten updates a second look smooth.',
    code: ball,
    attributes: SIZE,
  },
  {
    id: 'input',
    title: 'Keys and a pointer',
    hint: 'Take Space out of keys, and the scene no longer hears it. Escape pauses.',
    code: input,
    attributes: {
      ...SIZE,
      keys: 'ArrowLeft ArrowRight ArrowUp ArrowDown Space',
      'pause-keys': 'Escape',
      pointer: '',
    },
  },
  {
    id: 'figure',
    title: 'A looping figure',
    hint: 'Drag the seek bar. Untick loop, and the figure stops at its end.',
    code: figure,
    attributes: { ...SIZE, duration: '4', loop: '', controls: '' },
  },
  {
    id: 'trails',
    title: 'Trails',
    hint: 'Tick paused, and the trail stands still. Untick no-clear to see what one frame draws.',
    code: trails,
    attributes: { ...SIZE, 'no-clear': '' },
  },
  {
    id: 'flock',
    title: 'A flock with a slider',
    hint: 'Pause, drag the bar back, and change SPEED. You see the same moment, as it would have been.',
    code: flock,
    attributes: {
      ...SIZE,
      duration: '15',
      loop: '',
      'params-from': '#knobs',
      controls: '',
    },
  },
  {
    id: 'stars',
    title: 'A small game',
    hint: 'Play, pause, drag the bar back, and change NET. Your own moves are played again, with the new net.',
    code: stars,
    attributes: {
      ...SIZE,
      duration: '20',
      controls: '',
      actions: 'left: ArrowLeft KeyA; right: ArrowRight KeyD',
      'pause-keys': 'Escape',
      pointer: '',
    },
  },
];
