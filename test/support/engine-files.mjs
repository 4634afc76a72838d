/**
 * The files that Firefox and WebKit run too. A file belongs here if it rests on what engines do
 * differently: layout, pixels, real input, focus, loading, workers or codecs. The element's own
 * rules, on the manual clock and with made-up events, are the same in every engine.
 */
export const ENGINE_FILES = [
  // Layout and pixels
  'element/{bitmap,box,box-layouts,box-page-css,magnification,to-scene}',
  'element/{context-options,context-state,no-clear-resize}',
  // Custom elements, observers and hidden tabs
  'element/{controls,guest,lazy,lifecycle,slots,stalls}',
  // Real keys, pointers and focus
  'input/{dragging,focus,focus-returns,keyboard,menu,mouse,page-keys,page-layers,pointer}',
  'input/{screen-keys,screen-sticks}',
  'scene/{seek-bar,seek-bar-direction,seek-bar-visitor}',
  // Loading, and reading forms and CSS
  'scene/{loading,src,src-failures}',
  'params/sources',
  'follow/{leader,scroll}',
  // Every engine must give the same random numbers.
  'simulation/random',
  'worker/{both-places,hosting,worker}',
  'record/{stills,video,video-colors,video-labels}',
  // Scrolling, sound and command buttons
  'docs/following',
  // The built script, in every demo
  'demo/pages',
].map((name) => `test/${name}.test.js`);
