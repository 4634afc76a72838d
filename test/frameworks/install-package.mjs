// Installs the project here as a user would get it, so that the apps import it by name.
import { pack, run } from '../support/node.mjs';

run(
  import.meta.dirname,
  'npm',
  'install',
  '--no-save',
  '--prefer-offline',
  '--ignore-scripts',
  '--include=dev',
  pack(),
);
