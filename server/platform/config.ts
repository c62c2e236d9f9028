import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { readAccountConfig, type AccountConfig } from './accountConfig';
import { readBankConfig, type BankConfig } from './bankConfig';
import { packagePath } from './paths';
import { SetupError } from './SetupError';

export interface Config extends AccountConfig {
  dataDir: string;
  demo: boolean;
  /** Without one, payments work only in the demo, on its sandbox. */
  bank?: BankConfig;
  /** A PostgreSQL server. Without one, the database is embedded in `dataDir`. */
  databaseUrl?: string;
  /** The address that browsers reach the gateway at. Unless set, `serve` makes it its own. */
  publicUrl?: string;
  /** The distributor's other sites, which may sign in with a password as the gateway's own may. */
  ownOrigins: string[];
  logLevel: string;
  /** The script-tag build to serve. `BOTICA_RENDERER=react` picks the one that tests make on React. */
  bundlesDir: string;
  /** The addresses or ranges whose `X-Forwarded-…` headers are believed. */
  trustedProxies: string[];
  /** Calls a minute, for each user or signed-out address. */
  rateLimit: number;
}

export interface StorageFlags {
  data?: string;
  demo?: boolean;
}

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'];

/** The flags and the environment, checked before anything starts. */
export function readConfig({ data, demo = false }: StorageFlags, env = process.env): Config {
  const logLevel = env.LOG_LEVEL || 'warn';
  if (!LOG_LEVELS.includes(logLevel)) {
    throw new SetupError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}.`);
  }
  return {
    dataDir: resolve(data ?? (demo ? 'botica-demo-data' : 'botica-data')),
    demo,
    bank: readBankConfig(env),
    ...readAccountConfig(env),
    databaseUrl: env.DATABASE_URL ? databaseUrl(env.DATABASE_URL) : undefined,
    publicUrl: env.PUBLIC_URL ? origin('PUBLIC_URL', env.PUBLIC_URL) : undefined,
    ownOrigins: (env.OWN_ORIGINS ?? '')
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((address) => origin('OWN_ORIGINS', address)),
    logLevel,
    bundlesDir: packagePath(
      env.BOTICA_RENDERER === 'react' ? 'dist/widgets-react' : 'dist/widgets',
    ),
    trustedProxies: (env.TRUST_PROXY ?? '')
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(proxyRange),
    rateLimit: positive('RATE_LIMIT', env.RATE_LIMIT || '6000'),
  };
}

/** For links in mail. A command that runs with no gateway assumes `botica serve`'s default. */
export function portalAddress({ publicUrl }: Config): string {
  return publicUrl ?? 'http://127.0.0.1:4400';
}

function origin(name: string, address: string): string {
  if (/^https?:\/\//.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new SetupError(`${name} must be an address like https://example.com, not "${address}".`);
}

function proxyRange(range: string): string {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? [];
  const width = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  if (Number(bits) >= 1 && Number(bits) <= width) return range;
  throw new SetupError(`TRUST_PROXY takes addresses like 127.0.0.1 or 10.0.0.0/8, not "${range}".`);
}

function positive(name: string, text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new SetupError(`${name} must be a whole number above 0, not "${text}".`);
}

function databaseUrl(address: string): string {
  if (/^postgres(ql)?:\/\//.test(address) && URL.canParse(address)) return address;
  throw new SetupError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
}
