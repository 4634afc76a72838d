#!/usr/bin/env node
import { readCommandLine } from './command-line.js';
import { Output } from './output.js';
import { makePosters } from './posters.js';
import { render } from './render.js';
import { Studio } from './studio.js';
import { HELP, report, showProgress, UsageError } from './terminal.js';

const SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

const output = new Output();
const studio = new Studio();
let isInterrupted = false;

async function cleanUp(): Promise<void> {
  showProgress('');
  output.discard();
  await studio.close();
}

for (const [signal, code] of Object.entries(SIGNALS)) {
  process.on(signal, () => {
    isInterrupted = true;
    void cleanUp().finally(() => process.exit(code));
  });
}

try {
  const options = readCommandLine(process.argv.slice(2));
  if (options === 'help') console.log(HELP);
  else if (options.command === 'render') await render(options, studio, output);
  else await makePosters(options, studio, output);
} catch (error) {
  const isUsage = error instanceof UsageError;
  const message = error instanceof Error ? error.message : String(error);
  if (!isInterrupted)
    report(isUsage ? `${message}\nRun "game-canvas --help" for the options.` : message);
  process.exitCode = isUsage ? 2 : 1;
} finally {
  await cleanUp();
}
