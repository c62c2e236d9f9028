// Runs a command with TEST_DATABASE_URL set to a throwaway PostgreSQL server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './postgres.js';
import './steps.js';

const [command, ...args] = process.argv.slice(2);
const server = await startPostgres({ isDurable: !!process.env.BENCHMARK });
try {
  const env = { ...process.env, TEST_DATABASE_URL: server.url };
  const [status] = await once(spawn(command, args, { stdio: 'inherit', env }), 'exit');
  process.exitCode = status ?? 1;
} finally {
  await server.remove();
}
