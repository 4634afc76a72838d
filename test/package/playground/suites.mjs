// The playground's tests that need a browser. They share one, which is slow to start.
import { describe } from 'node:test';
import { playgroundIn } from '../../support/playground.mjs';
import download from './download.mjs';
import editing from './editing.mjs';
import runs from './runs.mjs';
import saving from './saving.mjs';
import simulations from './simulations.mjs';

export async function testPlaygroundIn(engine) {
  const tools = await playgroundIn(engine);
  for (const [name, define] of Object.entries({ editing, simulations, saving, runs, download }))
    describe(`the playground in ${engine}: ${name}`, () => define(tools));
}
