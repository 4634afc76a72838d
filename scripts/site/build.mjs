// "npm run site"
import { rmSync } from 'node:fs';
import { SITE } from './paths.mjs';
import { writeSite } from './site.mjs';

rmSync(SITE, { recursive: true, force: true });
writeSite(SITE);
console.log('The site is in site/.');
