// Writes the scene as HTML: the page in the frame, and the page that the visitor takes away.
import builtScript from '../../../dist/game-canvas.min.js?text';
import bridge from './frame/bridge.js?text';
import play from './frame/play.js?text';
import savedRun from './frame/saved-run.js?text';
import sliderKeeper from './frame/sliders.js?text';
import swap from './frame/swap.js?text';
import watchdog from './frame/watchdog.js?text';
import { guard } from './guard.js';
import { toScript } from './script.js';

const ELEMENT_SCRIPT = builtScript.replace(/^\/\/# sourceMappingURL=.*/m, '');

const escapeHtml = (text) =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

export function tagOf(attributes) {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === '' ? ` ${name}` : ` ${name}="${escapeHtml(value)}"`,
  );
  return `<game-canvas${written.join('')}></game-canvas>`;
}

/** Data, which may be a stranger's, as an expression that cannot end its script. */
const literalOf = (data) =>
  `JSON.parse(${JSON.stringify(JSON.stringify(data)).replaceAll('<', '\\u003c')})`;

const sliderScripts = (values) =>
  [sliderKeeper, `$sliders.set(${literalOf(values)});`].map(inlineScript);

function inlineScript(code) {
  if (!/<\/script|<!--/i.test(code)) return `<script>\n${code.trimEnd()}\n</script>`;
  // No escape means the same everywhere in JavaScript (think of String.raw), but one does in a string.
  const lines = JSON.stringify(code.split('\n'), null, 2).replaceAll('<', '\\u003c');
  return `<script>
// This code holds text that would upset an HTML parser, so it is kept as strings.
document.body.appendChild(document.createElement('script')).text = ${lines}.join('\\n');
</script>`;
}

/** As a file of its own, the code has the editor's line numbers in its errors. */
function addressOf(code) {
  const named = `${code.toWellFormed()}\n//# sourceURL=playground:///scene.js`;
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(named)}`;
}

/** The script that replaces a simulation's code in the frame where it runs. */
export const swapAddress = (code, runNumber) =>
  addressOf(
    `$swap.begin(); try { ${guard(toScript(code), runNumber)}\n$swap.succeed(); } finally { $swap.end(${runNumber}); }`,
  );

function page({ title, attributes, size, before = [], after }) {
  const tag = tagOf({ ...attributes, role: 'group', 'aria-label': title });
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>
  body { margin: 0; }
  game-canvas { ${size} margin: auto; background: #14172b; outline-offset: -3px; }
</style>
</head>
<body>
${[...before, inlineScript(ELEMENT_SCRIPT), tag, ...after].join('\n')}
</body>
</html>
`;
}

export function framePage({ title, attributes, code, sliders, run }) {
  const address = addressOf(guard(toScript(code), 0));
  return page({
    title,
    attributes,
    size: 'width: 100%; height: 100vh;',
    before: [inlineScript(watchdog), inlineScript(bridge), ...sliderScripts(sliders)],
    after: [
      inlineScript(swap),
      inlineScript(play),
      // Without crossorigin, Firefox says only "Script error."
      `<script crossorigin src="${address}"></script>`,
      inlineScript(`$play.open(${literalOf(run)});`),
    ],
  });
}

/**
 * A page that needs no other file. Its box shrinks only in a window that is too narrow for it.
 * It may be published or edited, so it begins afresh, and a run waits behind a button.
 */
export function standalonePage({ title, attributes, code, sliders, run }, { width, height }) {
  const runScripts = run ? [`${savedRun}$offerRun(${literalOf(run)});`] : [];
  return page({
    title,
    // Nothing else on that page could start it.
    attributes: 'paused' in attributes ? { ...attributes, controls: '' } : attributes,
    size: `width: ${width}px; max-width: 100%; aspect-ratio: ${width} / ${height};`,
    before: Object.keys(sliders).length > 0 ? sliderScripts(sliders) : [],
    after: [toScript(code), ...runScripts].map(inlineScript),
  });
}
