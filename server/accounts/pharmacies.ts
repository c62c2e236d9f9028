import { eq, inArray, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { toKunnr } from '../../src/core/rules/codes';
import type { Db } from '../platform/database/Database';
import { repeatedQuery } from '../platform/database/repeated';
import { jsonRowReader, only, type JsonRow } from '../platform/database/sql';
import type { Caller } from '../platform/http/route';
import { notFound } from '../platform/Refusal';
import { say } from '../platform/say';
import type { Pharmacy } from './caller';
import type { ProgramKey } from './programKeys/tables';
import { pharmacies } from './tables';

const toPharmacy = jsonRowReader(pharmacies);

/**
 * Makes this pharmacy's other writes wait for the transaction, and returns it as it now stands.
 * Whatever changes a cart, credit or ledger takes this lock first, and product locks after.
 */
export async function lockPharmacy(tx: Db, kunnr: string): Promise<Pharmacy> {
  const rows = await repeatedQuery<{ stored: JsonRow }>(
    tx,
    sql`select to_json(pharmacies) as stored from ${pharmacies} where kunnr = ${kunnr} for no key update`,
  );
  return toPharmacy(only(rows).stored);
}

/** A pharmacy and its branches: every kunnr that its users may name. */
export function withBranches(db: Db, kunnr: string): Promise<Pharmacy[]> {
  return db
    .select()
    .from(pharmacies)
    .where(or(eq(pharmacies.kunnr, kunnr), eq(pharmacies.parentKunnr, kunnr)))
    .orderBy(pharmacies.kunnr);
}

/** Those that a caller may name: a key may be for only some. */
export async function pharmaciesOf(db: Db, { user, key }: Caller): Promise<Pharmacy[]> {
  const all = await withBranches(db, user.kunnr);
  return key ? all.filter((own) => isKeyFor(key, own) && !own.areKeysOff) : all;
}

export function isKeyFor({ kunnrs }: ProgramKey, { kunnr }: Pharmacy): boolean {
  return !kunnrs || kunnrs.includes(kunnr);
}

/** The pharmacy that the operator names, with or without its number's leading zeros. */
export async function findPharmacy(db: Db, number: string): Promise<Pharmacy> {
  const [pharmacy] = await db
    .select()
    .from(pharmacies)
    .where(eq(pharmacies.kunnr, toKunnr(number) ?? ''));
  if (pharmacy) return pharmacy;
  throw notFound(
    say(
      `There is no customer ${number}. "botica customer list" shows them all.`,
      `No existe el cliente ${number}.`,
    ),
  );
}

export async function customerNumbers(db: Db): Promise<Set<string>> {
  const rows = await db.select({ kunnr: pharmacies.kunnr }).from(pharmacies);
  return new Set(rows.map(({ kunnr }) => kunnr));
}

/** The document is of the user's pharmacy, or of one of its branches. */
export function isTheirs(kunnr: SQLWrapper, { user, key }: Caller): SQL {
  const isNamed = key?.kunnrs ? sql`own.kunnr in ${key.kunnrs}` : sql`true`;
  const ofKey = key ? sql`${isNamed} and not own.are_keys_off` : sql`true`;
  return sql`${kunnr} in (select own.kunnr from ${pharmacies} as own
    where (own.kunnr = ${user.kunnr} or own.parent_kunnr = ${user.kunnr}) and ${ofKey})`;
}

/** Looks up the names of the pharmacies that some rows are about. */
export async function pharmacyNames(
  db: Db,
  rows: readonly { kunnr: string }[],
): Promise<(row: { kunnr: string }) => string> {
  const { kunnr, name } = pharmacies;
  const kunnrs = [...new Set(rows.map((row) => row.kunnr))];
  const found = await db.select({ kunnr, name }).from(pharmacies).where(inArray(kunnr, kunnrs));
  const names = new Map(found.map((pharmacy) => [pharmacy.kunnr, pharmacy.name]));
  return (row) => names.get(row.kunnr) ?? '';
}
