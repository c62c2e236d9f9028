// A throwaway PostgreSQL server on a loopback port, for tests and benchmarks.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findOnPath } from './findChromium.js';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65534;

/** The folder of PostgreSQL's programs. Debian keeps them off the PATH. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const packaged = versions.map((version) => join(DEBIAN, version, 'bin/initdb')).find(existsSync);
  const initdb = findOnPath(['initdb']) ?? packaged;
  return initdb && dirname(realpathSync(initdb));
}

/** Without `isDurable` it never waits for the disk, which only a crash of the machine would show. */
export async function startPostgres({ isDurable = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'botica-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] };
  const program = (name) => join(findPostgres(), name);
  const setup = ['-U', 'botica', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(program('initdb'), ['-D', folder, ...setup], options);
  const port = await freePort();
  const flags = ['-D', folder, '-h', '127.0.0.1', '-p', port, '-k', '', '-N', '200'];
  if (!isDurable) flags.push('-F');
  let child;

  async function start() {
    child = spawn(program('postgres'), flags, options);
    let log = '';
    await new Promise((resolve, reject) => {
      child.on('exit', () => reject(new Error(`PostgreSQL did not start: ${log}`)));
      child.stderr.on('data', (chunk) => {
        log = log.slice(-2000) + chunk;
        if (log.includes('ready to accept connections')) resolve();
      });
    });
  }

  /** Without a checkpoint, as in a crash: the next start recovers from the log. */
  async function crash() {
    if (child.exitCode === null && child.kill('SIGQUIT')) await once(child, 'exit');
  }

  await start();
  return {
    url: `postgres://botica@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove: () => crash().then(() => rmSync(folder, { recursive: true, force: true })),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}
