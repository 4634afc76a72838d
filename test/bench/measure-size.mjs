// Divides the script among the parts of the source, by its source map.
import { gzipSync } from 'node:zlib';
import { decodedMappings, TraceMap } from '@jridgewell/trace-mapping';
import { PROJECT, readText } from '../support/node.mjs';

const BUNDLE = 'dist/game-canvas.min.js';
const CORE = 'dist/game-canvas.core.min.js';
const REST = 'Entry, notice and wrapper';

/** A part is Lit, a file or folder in src/features/, or another folder of src/. */
function partOf(source = '') {
  if (/node_modules\/@?lit/.test(source)) return 'Lit';
  return /^\.\.\/src\/(features\/[^/.]+|[^/]+(?=\/))/.exec(source)?.[1] ?? REST;
}

/** The script in order, cut wherever the map has an entry. */
function readPieces() {
  const map = new TraceMap(readText(PROJECT, `${BUNDLE}.map`));
  const lines = readText(PROJECT, BUNDLE).split(/(?<=\n)/);
  return lines.flatMap((line, lineIndex) => {
    const cuts = [[0], ...(decodedMappings(map)[lineIndex] ?? [])];
    return cuts.map(([column, sourceIndex], index) => ({
      part: partOf(map.sources[sourceIndex]),
      text: line.slice(column, cuts[index + 1]?.[0]),
    }));
  });
}

const textOf = (pieces) => pieces.map(({ text }) => text).join('');
const minifiedSize = (pieces) => Buffer.byteLength(textOf(pieces));
const gzippedSize = (pieces) => gzipSync(textOf(pieces), { level: 9 }).length;
const sizesOf = (name, pieces) => ({
  name,
  minified: minifiedSize(pieces),
  gzipped: gzippedSize(pieces),
});

/** In bytes, largest part first. A part's `gzipped` is what the script loses when it is cut out. */
export function measureSize() {
  const pieces = readPieces();
  const whole = sizesOf('Whole script', pieces);
  const core = sizesOf('Core script', [{ text: readText(PROJECT, CORE) }]);
  const parts = [...new Set(pieces.map(({ part }) => part))].map((name) => ({
    name,
    minified: minifiedSize(pieces.filter(({ part }) => part === name)),
    gzipped: whole.gzipped - gzippedSize(pieces.filter(({ part }) => part !== name)),
  }));
  return { whole, core, parts: parts.sort((a, b) => b.minified - a.minified) };
}
