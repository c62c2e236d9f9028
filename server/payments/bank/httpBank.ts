import {
  integer,
  limited,
  nullable,
  object,
  optional,
  string,
  text,
} from '../../../src/core/contract/fields';
import { debinStatus } from '../../../src/core/contract/payments';
import type { BankConfig } from '../../platform/bankConfig';
import type { Bank, DebinReport } from './Bank';

const digits = (length: number): typeof string =>
  limited(string, (value) => /^\d+$/.test(value) && value.length === length, {}) as typeof string;

const account = object({
  cbu: digits(22),
  alias: optional(nullable(text(20))),
  cuit: digits(11),
  holder: text(200),
  bank: text(200),
});

export const debinReport = object({
  reference: limited(string, (value) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(value), {}),
  status: debinStatus,
  amount: integer(1, Number.MAX_SAFE_INTEGER),
  reason: optional(nullable(text(500))),
});

/** A bank, or an adapter in front of one, that speaks the protocol of docs/payments.md. */
export function httpBank({ url, key, timeout }: BankConfig): Bank {
  /** The reply's JSON, or null for a 404. */
  async function ask(path: string, body?: object): Promise<unknown> {
    const reply = await fetch(`${url}/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.timeout(timeout),
    });
    if (reply.ok) return reply.json();
    await reply.body?.cancel();
    if (reply.status === 404) return null;
    throw new Error(`The bank answered ${reply.status}.`);
  }

  function reportOn(reference: string, reply: unknown): DebinReport {
    const report = debinReport.parse(reply);
    if (report.reference !== reference) throw new Error('The bank answered about another DEBIN.');
    return report;
  }

  return {
    kind: 'connected',
    async findAccount(accountKey, cuit) {
      const reply = await ask(`accounts?${new URLSearchParams({ key: accountKey, cuit })}`);
      if (reply === null) return null;
      const found = account.parse(reply);
      return { ...found, alias: found.alias ?? null };
    },
    requestDebin: async (request) => reportOn(request.reference, await ask('debins', request)),
    async findDebin(reference) {
      const reply = await ask(`debins/${reference}`);
      return reply === null ? null : reportOn(reference, reply);
    },
  };
}
