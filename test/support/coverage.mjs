import { resolve, sep } from 'node:path';
import { mergeProcessCovs } from '@bcoe/v8-coverage';
import { v8ToIstanbul } from '@web/test-runner-coverage-v8';

/** It is tested in Node. The runner's `exclude` would see only the bundles, not their sources. */
const NOT_COUNTED = resolve('src/run') + sep;

const countsOfFiles = [];

/**
 * Counts what a page runs. The runner would trace each test file's counts back to the sources, which
 * takes longer than most files do. Here they are added up first, and traced once.
 * The result ends the count, and gives the whole run's coverage if this was its last file.
 */
export async function startCoverage(page, config, testFiles) {
  const devTools = await page.createCDPSession();
  await devTools.send('Profiler.enable');
  await devTools.send('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

  return async () => {
    const { result } = await devTools.send('Profiler.takePreciseCoverage');
    countsOfFiles.push({
      result: result.filter(({ url }) => /^http:\/\/[^/]+\/src\//.test(url)),
    });
    if (countsOfFiles.length < testFiles.length) return undefined;
    const sum = mergeProcessCovs(structuredClone(countsOfFiles)).result;
    const sources = Object.entries(await v8ToIstanbul(config, testFiles, sum));
    // The runner would let an empty report pass its threshold.
    if (sources.length === 0) throw new Error('No coverage of src/ was measured.');
    return Object.fromEntries(sources.filter(([path]) => !path.startsWith(NOT_COUNTED)));
  };
}
