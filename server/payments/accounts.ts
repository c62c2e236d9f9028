import { and, eq, type SQL } from 'drizzle-orm';
import type { AccountDetails, BankAccount } from '../../src/core/contract/payments';
import { formatCuit, readAccountKey, readCuit, type Checked } from '../../src/core/rules/bankCodes';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import { toId } from '../platform/listFilters';
import { invalid, notFound, Refusal } from '../platform/Refusal';
import { accountAdded, accountRemoved } from './events';
import { bankAccounts } from './tables';
import { agreedBank, type Payer } from './terms';

type StoredAccount = typeof bankAccounts.$inferSelect;

interface AccountQuery {
  account_key: string;
  cuit: string;
}

const NOT_ADDED = 'Esa cuenta no está entre las que adheriste.';

/** The bank's details of an account, which must be the pharmacy's. Another holder is never named. */
export async function lookUpAccount(payer: Payer, asked: AccountQuery): Promise<AccountDetails> {
  const key = valueOf(readAccountKey(asked.account_key));
  const cuit = valueOf(readCuit(asked.cuit));
  const own = payer.caller.pharmacy.cuit?.replace(/\D/g, '');
  if (own && own !== cuit) {
    throw invalid(
      `La cuenta tiene que ser del CUIT de tu farmacia, ${formatCuit(own)}.`,
      'other_holder',
    );
  }
  const bank = await agreedBank(payer);
  const account = await bank.findAccount(key, cuit).catch((error: unknown) => {
    payer.gateway.log.warn({ err: error }, 'the bank did not answer');
    throw new Refusal(
      503,
      'bank_unavailable',
      'El banco no responde. Probá de nuevo en unos minutos.',
    );
  });
  if (!account) {
    throw notFound('El banco no encontró una cuenta con ese CBU, CVU o alias.', 'unknown_account');
  }
  if (account.cuit !== cuit) {
    throw invalid(`Esa cuenta no pertenece al CUIT ${formatCuit(cuit)}.`, 'other_holder');
  }
  return account;
}

function valueOf(checked: Checked<string>): string {
  if (checked.fault !== undefined) throw invalid(checked.fault);
  return checked.value;
}

/** Adding an account again only brings its details up to date. */
export async function addAccount(payer: Payer, asked: AccountQuery): Promise<BankAccount> {
  const { db, caller, now } = payer;
  const { kunnr } = caller.pharmacy;
  const details = await lookUpAccount(payer, asked);
  return db.transaction(async (tx) => {
    const stored = await tx
      .insert(bankAccounts)
      .values({ ...details, kunnr })
      .onConflictDoUpdate({ target: [bankAccounts.kunnr, bankAccounts.cbu], set: details })
      .returning();
    await accountAdded.publish(tx, {
      kunnr,
      now,
      data: { cbu: details.cbu, userId: caller.user.id },
    });
    return toAccount(only(stored));
  });
}

export async function accountsOf(db: Db, kunnr: string): Promise<BankAccount[]> {
  const isOwn = eq(bankAccounts.kunnr, kunnr);
  return (await db.select().from(bankAccounts).where(isOwn).orderBy(bankAccounts.id)).map(
    toAccount,
  );
}

export async function findAccount(db: Db, kunnr: string, id: string): Promise<StoredAccount> {
  const [account] = await db.select().from(bankAccounts).where(isAccount(kunnr, id));
  if (!account) throw notFound(NOT_ADDED);
  return account;
}

export function removeAccount({ db, caller, now }: Payer, id: string): Promise<void> {
  const { kunnr } = caller.pharmacy;
  return db.transaction(async (tx) => {
    const [gone] = await tx.delete(bankAccounts).where(isAccount(kunnr, id)).returning();
    if (!gone) throw notFound(NOT_ADDED);
    await accountRemoved.publish(tx, {
      kunnr,
      now,
      data: { cbu: gone.cbu, userId: caller.user.id },
    });
  });
}

function isAccount(kunnr: string, id: string): SQL | undefined {
  return and(eq(bankAccounts.kunnr, kunnr), eq(bankAccounts.id, toId(id)));
}

function toAccount(stored: StoredAccount): BankAccount {
  return { ...stored, id: String(stored.id) };
}
