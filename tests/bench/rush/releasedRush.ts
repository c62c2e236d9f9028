/** The same rush on release 1.0.108, run by that release's own copy of this benchmark. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const COMMIT = '34e3e54';

/** Built once, from the repository's history. */
function buildRelease() {
  const cwd = join(tmpdir(), `botica-${COMMIT}`);
  if (existsSync(join(cwd, 'dist/server/main.js'))) return cwd;
  mkdirSync(cwd, { recursive: true });
  const input = execFileSync('git', ['archive', COMMIT], { maxBuffer: 1 << 30 });
  execFileSync('tar', ['-x'], { cwd, input });
  execFileSync('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd });
  execFileSync('npm', ['run', 'build'], { cwd });
  return cwd;
}

/** In seconds. */
export function runReleasedRush() {
  const args = ['--import', 'tsx', 'tests/bench/rush.bench.ts'];
  const output = execFileSync(process.execPath, args, { cwd: buildRelease(), encoding: 'utf8' });
  const [, total, search] = /pharmacies \| ([\d.]+) s.*search ([\d.]+) s/s.exec(output)!;
  return { total: Number(total), search: Number(search) };
}
