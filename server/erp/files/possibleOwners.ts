import { and, eq, sql } from 'drizzle-orm';
import { erpKeyOf, lettersAgree, typeOfPrefix } from '../../ledger/erpKey';
import { ledgerEntries, openItems } from '../../ledger/tables';
import type { Db } from '../../platform/database/Database';
import { groupBy } from '../../platform/sums';
import type { ListedItem } from '../statement/compare';
import { keyOfName } from './documentNames';

/**
 * The customers whose debt may include an item that is listed under an unknown customer, each with
 * that item's row: those who have its document, and those whose opening debt is one sum.
 */
export async function possibleOwners(
  db: Db,
  rows: readonly { row: number; item?: ListedItem }[],
): Promise<Map<string, number>> {
  const listed = rows.flatMap(({ row, item }) => (item ? { ...item, row } : []));
  const [first] = listed;
  if (!first) return new Map();
  const owners = new Map((await withOneSum(db)).map(({ kunnr }) => [kunnr, first.row]));
  const byKey = groupBy(listed, keyOfName);
  const entries = await db
    .select()
    .from(ledgerEntries)
    .where(
      sql`erp_key = any(${sql.param([...byKey.keys()])}::text[]) or kind = 'opening'
        or document_number = any(${sql.param(listed.map(({ number }) => number))}::text[])`,
    );
  for (const { kunnr, erpKey, kind, documentNumber } of entries) {
    const type = typeOfPrefix(documentNumber) ?? kind;
    const key = erpKey ?? (type === 'opening' ? '' : erpKeyOf(type, documentNumber));
    const item = byKey.get(key)?.find(({ number }) => lettersAgree(number, documentNumber));
    if (item) owners.set(kunnr, item.row);
  }
  return owners;
}

function withOneSum(db: Db): Promise<{ kunnr: string }[]> {
  const { kunnr, kind, documentNumber, id } = ledgerEntries;
  return db
    .select({ kunnr })
    .from(ledgerEntries)
    .innerJoin(openItems, eq(openItems.entryId, id))
    .where(and(eq(kind, 'opening'), eq(documentNumber, kunnr)));
}
