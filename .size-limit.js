import { readFileSync } from 'node:fs';

const { files, runtime, tags } = JSON.parse(readFileSync('dist/widgets.manifest.json', 'utf8'));
const LOADER = 'dist/widgets/v1/loader.js';

/** The script that a page with these widgets loads before its first paint. */
function pageWith(names, limit) {
  const chunks = new Set([...runtime, ...names.flatMap((name) => tags[`botica-${name}`])]);
  const path = [LOADER, ...[...chunks].map((index) => `dist/widgets/v1/chunks/${files[index]}.js`)];
  return { name: names.join(' + '), path, limit, gzip: true };
}

export default [
  { name: 'loader', path: LOADER, limit: '2 kB', gzip: true },
  // A browser test holds the whole of it, the gateway's replies included, to 44 kB.
  pageWith(['search', 'cart'], '41 kB'),
  pageWith(['buy-button'], '38 kB'),
];
