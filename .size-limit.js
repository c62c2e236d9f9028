import { readFileSync } from 'node:fs';

const { files, runtime, tags } = JSON.parse(readFileSync('dist/widgets.manifest.json', 'utf8'));
const LOADER = 'dist/widgets/v1/loader.js';

/** Gzipped script, for a page with that element alone. */
const BUDGETS = {
  'botica-search': '41 kB',
  'botica-cart': '41 kB',
  'botica-buy-button': '37 kB',
  'botica-returns': '56 kB',
  'botica-payments': '50 kB',
  'botica-history': '56 kB',
  'botica-notifications': '45 kB',
  'botica-portal': '60 kB',
  'botica-console': '92 kB',
};

/** The script that a page with these elements loads before its first paint. */
function pageWith(elements, limit) {
  if (!limit) throw new Error(`Give ${elements} a budget in .size-limit.js.`);
  const chunks = new Set([...runtime, ...elements.flatMap((tag) => tags[tag])]);
  const path = [LOADER, ...[...chunks].map((index) => `dist/widgets/v1/chunks/${files[index]}.js`)];
  return { name: elements.join(' + '), path, limit, gzip: true };
}

export default [
  { name: 'loader', path: LOADER, limit: '2 kB', gzip: true },
  // A browser test holds the whole of it, the gateway's replies included, to 44 kB.
  pageWith(['botica-search', 'botica-cart'], '41 kB'),
  ...Object.keys(tags).map((tag) => pageWith([tag], BUDGETS[tag])),
];
