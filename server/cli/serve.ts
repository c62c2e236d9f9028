import { InvalidArgumentError, type Command } from 'commander';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import type { App } from '../app';
import { readConfig } from '../platform/config';
import { announceInLock } from '../platform/database/lockFile';
import { startJobs } from '../platform/jobs';
import { SetupError } from '../platform/SetupError';
import { print, withCommonFlags, type CommonFlags } from './common';

interface ServeFlags extends CommonFlags {
  port: number;
  host: string;
}

export type LoadDemo = () => Promise<{
  addDemo(app: App): Promise<void>;
  describeDemo(address: string): string[];
}>;

/** Left alone, V8 lets a busy heap reach four times what it holds, which takes a rush past 400 MB. */
const HEAP_GROWTH = '--heap-growing-percent=150';

export function addServeCommand(program: Command, loadDemo: LoadDemo): void {
  withCommonFlags(program.command('serve').description('run the gateway and the portal'))
    .option('--port <number>', 'the port to listen on; 0 takes a free one', toPort, 4400)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .action((flags: ServeFlags) => serve(flags, loadDemo));
}

function toPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

async function serve(flags: ServeFlags, loadDemo: LoadDemo): Promise<void> {
  setFlagsFromString(HEAP_GROWTH);
  const config = readConfig(flags, { LOG_LEVEL: flags.demo ? 'warn' : 'info', ...process.env });
  // Loaded here so that other commands, and --help, start quickly.
  const [{ openApp }, { jobs }] = await Promise.all([import('../app'), import('../domains')]);
  const app = await openApp(config, { create: true });
  const { http, gateway } = app;
  const workersReady = gateway.workers.startAhead();
  try {
    const demo = config.demo ? await loadDemo() : undefined;
    await demo?.addDemo(app);
    const { keepBundles } = await import('../platform/bundles/keepBundles');
    await keepBundles(gateway.db, config.bundlesDir);
    await workersReady;
    const address = await listen(app, flags);
    config.publicUrl ??= address;
    if (!config.databaseUrl) announceInLock(config.dataDir, address, gateway.localKey);
    closeOnSignal(app, startJobs(gateway, jobs));
    print(flags, { address, database: gateway.database.label, demo: config.demo }, [
      `Botica is ready at ${address}/, on ${gateway.database.label}.`,
      ...(demo?.describeDemo(address) ?? []),
    ]);
  } catch (error) {
    await http.close();
    throw error;
  }
}

/** Resolves to an address that this machine can reach the gateway at. */
async function listen({ http }: App, { host, port }: ServeFlags): Promise<string> {
  await http.ready();
  await http.listen({ host, port }).catch(({ code, message }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'the port is taken; choose another with --port' : message;
    throw new SetupError(`Cannot listen on ${host}:${port}: ${cause}.`);
  });
  const name = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host;
  const bound = (http.server.address() as AddressInfo).port;
  return `http://${name.includes(':') ? `[${name}]` : name}:${bound}`;
}

/** Calls under way finish before the database closes. */
function closeOnSignal({ http }: App, stopJobs: () => Promise<void>): void {
  let closing: Promise<void> | undefined;
  const close = (): void => void (closing ??= stopJobs().then(() => http.close()));
  process.once('SIGINT', close).once('SIGTERM', close);
}
