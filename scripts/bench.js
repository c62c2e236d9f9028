// Runs every benchmark, or those whose names are given.
import { readdirSync } from 'node:fs';
import { findPostgres } from './postgres.js';
import { buildIfNeeded, installIfNeeded, run } from './steps.js';

/** These run on each engine. */
const OF_THE_DATABASE = [
  'catalogue',
  'console',
  'discounts',
  'flood',
  'history',
  'import',
  'purchases',
  'quote',
  'rush',
  'upload',
];

installIfNeeded();
buildIfNeeded();
const known = readdirSync('tests/bench').flatMap(
  (file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? [],
);
const named = process.argv.slice(2);
if (named.some((name) => !known.includes(name))) {
  console.error(`The benchmarks are: ${known.join(', ')}.`);
  process.exit(1);
}
for (const name of named.length > 0 ? named : known) {
  const file = `tests/bench/${name}.bench.ts`;
  console.log(`\n## ${name}\n`);
  run('tsx', [file]);
  if (!OF_THE_DATABASE.includes(name)) continue;
  if (findPostgres()) run('node', ['scripts/withPostgres.js', 'tsx', file], { BENCHMARK: '1' });
  else console.log('PostgreSQL is not installed, so this ran on the embedded engine only.');
}
