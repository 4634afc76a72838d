import ball from '../starters/ball.js?text';
import figure from '../starters/figure.js?text';
import input from '../starters/input.js?text';
import trails from '../starters/trails.js?text';

const SIZE = { width: '320', height: '200' };

export const STARTERS = [
  {
    title: 'A bouncing ball',
    hint: 'Set fps to 10. Then tick frame-skip and interpolate: ten updates a second look smooth.',
    code: ball,
    attributes: SIZE,
  },
  {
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
    title: 'A looping figure',
    hint: 'Drag the seek bar. Untick loop, and the figure stops at its end.',
    code: figure,
    attributes: { ...SIZE, duration: '4', loop: '', controls: '' },
  },
  {
    title: 'Trails',
    hint: 'Tick paused, and the trail stands still. Untick no-clear to see what one frame draws.',
    code: trails,
    attributes: { ...SIZE, 'no-clear': '' },
  },
];
