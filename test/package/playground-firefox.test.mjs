import { testPlaygroundIn } from './playground/suites.mjs';

await testPlaygroundIn('Firefox');
