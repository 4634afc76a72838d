const SUITES = [
  'element/{lifecycle,members,modes,random-sequences,stalls}',
  'element/{bitmap,box,box-cost,box-layouts,box-page-css,expand,magnification,to-scene}',
  'element/{context-options,context-state,no-clear-resize}',
  'scene/timeline',
];

const imports = { '/src/index.ts': '/src/core-entry.ts', '/src/element.ts': '/src/core-entry.ts' };

/** The suites of the loop, pacing and the box, against the core. Alone: `wtr --group core`. */
export const coreGroup = {
  name: 'core',
  files: SUITES.map((suite) => `test/${suite}.test.js`),
  testRunnerHtml: (testFramework) => `<!doctype html>
    <html data-entry="core">
      <head><script type="importmap">${JSON.stringify({ imports })}</script></head>
      <body><script type="module" src="${testFramework}"></script></body>
    </html>`,
};
