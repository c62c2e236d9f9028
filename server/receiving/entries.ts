/** The log of what was counted. */
import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import type { Entry, NewEntry } from '../../src/core/contract/receiving';
import { toGtin, toProductId } from '../../src/core/rules/codes';
import { isDay } from '../../src/core/rules/dayRange';
import { formatInteger } from '../../src/core/rules/format';
import { MAX_ENTRIES } from '../../src/core/rules/receiving';
import { lockPharmacy } from '../accounts/pharmacies';
import { users } from '../accounts/tables';
import { resolveIds } from '../catalogue/matchCodes';
import type { Delivery } from '../deliveries/tables';
import type { Db } from '../platform/database/Database';
import { insertMany } from '../platform/database/sql';
import { invalid, notFound } from '../platform/Refusal';
import { receptionEntries, receptions } from './tables';

type Row = typeof receptionEntries.$inferSelect;
type Fields = Omit<Row, 'deliveryId' | 'position' | 'userId' | 'createdAt'>;

export const USER_NAME = sql<string>`${users.firstname} || ' ' || ${users.lastname}`;

export async function readEntries(db: Db, deliveryId: number, skip = 0): Promise<Entry[]> {
  const rows = await db
    .select({ row: receptionEntries, userName: USER_NAME })
    .from(receptionEntries)
    .innerJoin(users, eq(users.id, receptionEntries.userId))
    .where(and(eq(receptionEntries.deliveryId, deliveryId), gt(receptionEntries.position, skip)))
    .orderBy(receptionEntries.position);
  return rows.map(({ row, userName }) => ({
    key: row.key,
    barcode: row.gtin ?? undefined,
    idProduct: row.productId?.toString(),
    undoes: row.undoes ?? undefined,
    units: row.units,
    isTick: row.isTick || undefined,
    isBroken: row.isBroken || undefined,
    lot: row.lot ?? undefined,
    expiry: row.expiresOn ?? undefined,
    serial: row.serial ?? undefined,
    userId: row.userId,
    userName,
    at: row.createdAt.toISOString(),
  }));
}

/** Stores those whose keys are new. The pharmacy's lock orders them, and keeps them out of a finish. */
export async function addEntries(
  db: Db,
  { id: deliveryId, kunnr }: Delivery,
  given: readonly NewEntry[],
  author: Pick<Row, 'userId' | 'createdAt'>,
): Promise<void> {
  const known = await resolveIds(
    db,
    given.flatMap(({ idProduct = '' }) => toProductId(idProduct) ?? []),
  );
  const byKey = new Map(given.map((entry) => [entry.key, readEntry(entry, known)]));
  const isOwn = eq(receptionEntries.deliveryId, deliveryId);
  await db.transaction(async (tx) => {
    await lockPharmacy(tx, kunnr);
    const repeated = await tx
      .select({ key: receptionEntries.key })
      .from(receptionEntries)
      .where(and(isOwn, inArray(receptionEntries.key, [...byKey.keys()])));
    for (const { key } of repeated) byKey.delete(key);
    if (byKey.size === 0) return;
    const stored = await tx.$count(receptionEntries, isOwn);
    if (stored + byKey.size > MAX_ENTRIES)
      throw invalid(`Una recepción admite hasta ${formatInteger(MAX_ENTRIES)} lecturas.`);
    const rows = [...byKey.values()].map((fields, at) => ({
      ...fields,
      ...author,
      deliveryId,
      position: stored + at + 1,
    }));
    await insertMany(tx, receptionEntries, rows);
    await tx
      .insert(receptions)
      .values({ deliveryId, status: 'counting' })
      .onConflictDoUpdate({ target: receptions.deliveryId, set: { status: 'counting' } });
  });
}

function readEntry(entry: NewEntry, known: Map<number, number>): Fields {
  const { key, barcode, idProduct, undoes, expiry, serial, units = 1 } = entry;
  if (!key) throw invalid('Cada lectura necesita su clave.');
  if ([barcode, idProduct, undoes].filter(Boolean).length !== 1)
    throw invalid('Cada lectura lleva solo uno de estos datos: barcode, idProduct o undoes.');
  const gtin = barcode ? toGtin(barcode) : null;
  if (gtin === undefined) throw invalid(`"${barcode}" no es un código de barras.`);
  const productId = idProduct ? known.get(toProductId(idProduct) ?? 0) : null;
  if (productId === undefined) throw notFound(`No existe el producto ${idProduct}.`);
  if (expiry && !isDay(expiry)) throw invalid(`El vencimiento "${expiry}" no es una fecha.`);
  if (serial && units > 1) throw invalid(`La serie ${serial} es de una sola caja, no de ${units}.`);
  return {
    key,
    gtin,
    productId,
    units,
    undoes: undoes || null,
    isTick: !!entry.isTick,
    isBroken: !!entry.isBroken,
    lot: entry.lot?.trim().toUpperCase() || null,
    expiresOn: expiry || null,
    serial: serial || null,
  };
}
