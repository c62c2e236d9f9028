import { createHash } from 'node:crypto';
import { and, eq, gt } from 'drizzle-orm';
import { withCbuChecks } from '../../../src/core/rules/bankCodes';
import { pharmacies } from '../../accounts/tables';
import { only } from '../../platform/database/sql';
import type { Gateway } from '../../platform/Gateway';
import { sandboxDebins } from '../tables';
import type { Bank, DebinReport } from './Bank';

const UNKNOWN_ALIAS = 'no.existe';
const STRANGERS_ALIAS = 'cuenta.ajena';
const STRANGERS_CUIT = '30999999995';

type Books = Pick<Gateway, 'db' | 'now'>;

/** The demo's pretend bank. Every account exists and is the asker's, but for two aliases. */
export function sandboxBank(books: Books): Bank {
  const { db } = books;
  return {
    kind: 'sandbox',
    async findAccount(key, claimed) {
      if (key === UNKNOWN_ALIAS) return null;
      const cuit = key === STRANGERS_ALIAS ? STRANGERS_CUIT : claimed;
      const isCbu = /^\d{22}$/.test(key);
      const [owner] = await db
        .select()
        .from(pharmacies)
        .where(eq(pharmacies.cuit, cuit))
        .orderBy(pharmacies.kunnr)
        .limit(1);
      return {
        cbu: isCbu ? key : madeUpCbu(key),
        alias: isCbu ? null : key,
        cuit,
        holder: owner?.name ?? 'Titular de Prueba',
        bank: 'Banco de Prueba',
      };
    },
    async requestDebin(request) {
      const pending = { ...request, status: 'pending' } as const;
      await db.insert(sandboxDebins).values(pending).onConflictDoNothing();
      return only(await reportsOn(books, request.reference));
    },
    findDebin: async (reference) => (await reportsOn(books, reference))[0] ?? null,
  };
}

/** Does what the pharmacy would do at its own bank. A DEBIN that is over stays as it is. */
export async function answerInSandbox(
  { db, now }: Books,
  reference: string,
  status: 'credited' | 'rejected',
): Promise<void> {
  const isOpen = and(eq(sandboxDebins.status, 'pending'), gt(sandboxDebins.expiresAt, now()));
  await db
    .update(sandboxDebins)
    .set({ status })
    .where(and(eq(sandboxDebins.reference, reference), isOpen));
}

async function reportsOn({ db, now }: Books, reference: string): Promise<DebinReport[]> {
  const rows = await db.select().from(sandboxDebins).where(eq(sandboxDebins.reference, reference));
  return rows.map(({ amount, status, expiresAt }) => ({
    reference,
    amount,
    status: status === 'pending' && expiresAt <= now() ? 'expired' : status,
    reason: status === 'rejected' ? 'Rechazado por el titular de la cuenta.' : null,
  }));
}

function madeUpCbu(alias: string): string {
  const number = createHash('sha256').update(alias).digest().readUIntBE(0, 5);
  return withCbuChecks('9990001', String(number).padStart(13, '0'));
}
