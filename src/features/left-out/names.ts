// Written by "npm run build" from ../table.ts and ../game-canvas.ts. Make changes there.

export const LEFT_OUT = {
  attributes: [
    'src',
    'worker',
    'simulation',
    'seed',
    'poster-time',
    'params-from',
    'lazy',
    'controls',
    'play-label',
    'pause-label',
    'seek-label',
    'keys',
    'actions',
    'keys-from',
    'pause-keys',
    'pointer',
    'touch-scroll',
  ],
  properties: ['scene', 'seeking'],
  methods: ['restart', 'press', 'release', 'nextKey', 'frames', 'toBlob'],
  slots: ['assets', 'poster'],
};
