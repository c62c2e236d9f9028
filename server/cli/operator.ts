/** Commands are thin clients of the operator's routes, wherever those happen to run. */
import type { Command } from 'commander';
import { download } from '../../src/core/contract/download';
import type { Endpoint } from '../../src/core/contract/endpoint';
import { readConfig, type Config } from '../platform/config';
import { lockHolder } from '../platform/database/lockFile';
import { Refusal } from '../platform/Refusal';
import { SetupError } from '../platform/SetupError';
import { withCommonFlags, type CommonFlags } from './common';
import { toRequest, type WireRequest } from './toRequest';

export interface OperatorFlags extends CommonFlags {
  url?: string;
  key?: string;
}

export type OperatorCall = <Input, Output>(
  endpoint: Endpoint<Input, Output>,
  input: Input,
  file?: Buffer,
) => Promise<Output>;

interface Connection {
  label: string;
  key: string;
  send(request: WireRequest): Promise<{ status: number; body: Buffer }>;
  close?(): Promise<void>;
}

export function operatorCommand(parent: Command, usage: string, description: string): Command {
  return withCommonFlags(parent.command(usage).description(description))
    .option('--url <address>', 'a running gateway to act on, instead of a data folder')
    .option('--key <key>', "that gateway's operator key (or set BOTICA_KEY)");
}

export async function asOperator<Result>(
  flags: OperatorFlags,
  work: (call: OperatorCall) => Promise<Result>,
): Promise<Result> {
  const connection = await connect(flags);
  console.error(`Using ${connection.label}.`);
  try {
    return await work(async (endpoint, input, file) => {
      const request = toRequest(endpoint, input as object, { token: connection.key, file });
      return readReply(endpoint, await connection.send(request));
    });
  } finally {
    await connection.close?.();
  }
}

async function connect(flags: OperatorFlags): Promise<Connection> {
  if (flags.url) {
    const key = flags.key ?? process.env.BOTICA_KEY;
    if (!key) throw new SetupError('--url needs --key, or BOTICA_KEY.');
    return overHttp(flags.url, key, `the gateway at ${flags.url}`);
  }
  const config = readConfig(flags);
  const { address, key } = (!config.databaseUrl && lockHolder(config.dataDir)) || {};
  if (!address || !key) return inProcess(config);
  return overHttp(address, key, `the embedded database in ${config.dataDir}, through ${address}`);
}

function overHttp(address: string, key: string, label: string): Connection {
  return {
    label,
    key,
    async send({ url, payload, ...init }) {
      try {
        const body = typeof payload === 'string' ? payload : payload && new Uint8Array(payload);
        const reply = await fetch(address.replace(/\/+$/, '') + url, { ...init, body });
        return { status: reply.status, body: Buffer.from(await reply.arrayBuffer()) };
      } catch {
        throw new SetupError(`No answer from the gateway at ${address}.`);
      }
    },
  };
}

async function inProcess(config: Config): Promise<Connection> {
  const { http, gateway } = await (await import('../app')).openApp(config);
  return {
    label: gateway.database.label,
    key: gateway.localKey,
    async send(request) {
      const reply = await http.inject(request);
      return { status: reply.statusCode, body: reply.rawPayload };
    },
    close: () => http.close(),
  };
}

function readReply<Output>(
  endpoint: Endpoint<unknown, Output>,
  { status, body }: { status: number; body: Buffer },
): Output {
  const isSuccess = status < 300;
  if (isSuccess && (endpoint.response as unknown) === download) return { bytes: body } as Output;
  let parsed: unknown;
  try {
    parsed = JSON.parse(body.toString());
  } catch {
    throw new SetupError(`The reply (status ${status}) is not a Botica gateway's.`);
  }
  if (isSuccess) return endpoint.response.parse(parsed);
  const { code, message } = parsed as Refusal;
  throw new Refusal(status, code, message);
}
