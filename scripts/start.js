import { buildIfNeeded, installIfNeeded } from './steps.js';

installIfNeeded();
buildIfNeeded();
process.argv.splice(2, 0, 'serve', '--demo');
await import('../bin/botica.js');
