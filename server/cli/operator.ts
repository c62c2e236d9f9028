/** Commands are thin clients of the operator's routes, wherever those happen to run. */
import type { Command } from 'commander';
import { download } from '../../src/core/contract/download';
import type { Endpoint } from '../../src/core/contract/endpoint';
import { readConfig, type Config } from '../platform/config';
import { lockHolder } from '../platform/database/lockFile';
import { Refusal } from '../platform/Refusal';
import { SetupError } from '../platform/SetupError';
import { withCommonFlags, type CommonFlags } from './common';
import { sendOverHttp, type WireReply } from './sendOverHttp';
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
  send(request: WireRequest): Promise<WireReply>;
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
    if (!/^https?:\/\//i.test(flags.url)) {
      throw new SetupError(`--url must start with https:// or http://, unlike "${flags.url}".`);
    }
    return overHttp(flags.url, key, `the gateway at ${flags.url}`);
  }
  // Whoever gives a key means another gateway than this folder's.
  if (flags.key) throw new SetupError('--key needs --url.');
  const config = readConfig(flags);
  const { address, key } = (!config.databaseUrl && lockHolder(config.dataDir)) || {};
  if (!address || !key) return inProcess(config);
  return overHttp(address, key, `the embedded database in ${config.dataDir}, through ${address}`);
}

function overHttp(address: string, key: string, label: string): Connection {
  return { label, key, send: (request) => sendOverHttp(address, request) };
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
  { status, body }: WireReply,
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
