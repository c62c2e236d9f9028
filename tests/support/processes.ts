/** The built `botica` command, as its users run it. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { overHttp, signInThrough } from './client';
import { copyDatabase, onPostgres, type Contents } from './templates';

type Env = Record<string, string>;

/** A real catalogue, where this checkout has them beside it. They are not ours to ship. */
export function realCatalogue(name: string) {
  const path = resolve(process.env.BOTICA_CATALOGUES ?? '../shared/data', name);
  return existsSync(path) ? path : undefined;
}

export function spawnBotica(args: string[], env: Env = {}) {
  const child = spawn(process.execPath, ['bin/botica.js', ...args], {
    env: { ...process.env, DATABASE_URL: '', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  return { child, output };
}

export async function botica(args: string[], env: Env = {}) {
  const { child, output } = spawnBotica(args, env);
  const [exitCode] = await once(child, 'close');
  return { exitCode, ...output, json: () => JSON.parse(output.stdout) };
}

/** A gateway in its own process, on a database of its own. */
export class ServedGateway {
  address = '';
  output = { stdout: '', stderr: '' };
  database!: Awaited<ReturnType<typeof copyDatabase>>;
  private child?: ChildProcess;

  constructor(
    private readonly contents: Contents = 'demo',
    private readonly env: Env = {},
  ) {}

  get pid() {
    return this.child?.pid;
  }

  /** Another instance, on this one's database. */
  twin() {
    return Object.assign(new ServedGateway(this.contents, this.env), { database: this.database });
  }

  /** Where the demo's partner pages are: the same port, and another origin. */
  get partnerOrigin() {
    return this.address.replace('127.0.0.1', 'localhost');
  }

  /** Gives it its database, for a test to fill before the start. */
  async prepare() {
    this.database ??= await copyDatabase(this.contents);
    return this;
  }

  /** Starts it, or starts it again on the same port and data. */
  async start() {
    await this.prepare();
    const port = this.address ? new URL(this.address).port : '0';
    const args = ['serve', '--json', '--port', port, ...this.flags()];
    const { child, output } = spawnBotica(args, { ...this.database.env, ...this.env });
    Object.assign(this, { child, output });
    await Promise.race([once(child.stdout, 'data'), once(child, 'close')]);
    if (!output.stdout.includes('"address"')) throw new Error(`No gateway: ${output.stderr}`);
    this.address = JSON.parse(output.stdout).address;
    return this;
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL') {
    const { child } = this;
    this.child = undefined;
    if (child?.kill(signal)) return (await once(child, 'close'))[0] as number | null;
  }

  async remove() {
    await this.kill();
    await this.database?.remove();
  }

  /** Runs an operator's command on this gateway's data. */
  run(...args: string[]) {
    // On PostgreSQL no folder tells a command where the gateway is, for the links that it prints.
    const address = onPostgres && this.address ? { PUBLIC_URL: this.address } : {};
    return botica([...args, ...this.flags()], { ...this.database.env, ...address, ...this.env });
  }

  signIn(username: string, password?: string) {
    return signInThrough(overHttp(this.address), username, password);
  }

  private flags() {
    return ['--data', this.database.dataDir, ...(this.contents === 'demo' ? ['--demo'] : [])];
  }
}
