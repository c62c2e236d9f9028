import { and, eq } from 'drizzle-orm';
import type { ReturnDetail } from '../../src/core/contract/returns';
import { needsRemittance, REMITTANCE_MISSING } from '../../src/core/rules/returns';
import { lockPharmacy } from '../accounts/pharmacies';
import type { Db } from '../platform/database/Database';
import { insertMany, only } from '../platform/database/sql';
import { conflict, invalid } from '../platform/Refusal';
import { sumOf } from '../platform/sums';
import { attachInvoices } from './attachInvoices';
import { type CartKey } from './cart';
import { returnRequested } from './events';
import { askedCreditOf, auartOf, readDetail, type StoredReturn } from './history';
import { checkLength, checkLine } from './lines';
import { policyFor } from './policy';
import { sourcesOf, type Line } from './sources';
import { returnLines, returns } from './tables';

export interface ReturnRequest extends CartKey {
  userId: string;
  idempotencyKey?: string;
  remittanceNumber?: string;
}

export type NewReturnLine = Omit<typeof returnLines.$inferInsert, 'returnId'>;
type NewReturn = Pick<
  typeof returns.$inferInsert,
  'kunnr' | 'userId' | 'type' | 'idempotencyKey' | 'remittanceNumber' | 'recallId'
>;

/**
 * The pharmacy's lock makes requests take turns, so together they never exceed an invoice. The same
 * key gives the same request, however often sent.
 */
export function requestReturn(
  db: Db,
  request: ReturnRequest,
  takeLines: (tx: Db) => Promise<Line[]> | Line[],
): Promise<ReturnDetail> {
  const { kunnr, idempotencyKey: key } = request;
  return db.transaction(async (tx) => {
    await lockPharmacy(tx, kunnr);
    const hasKey = and(eq(returns.kunnr, kunnr), eq(returns.idempotencyKey, key ?? ''));
    const [earlier] = await tx.select().from(returns).where(hasKey);
    if (earlier?.deletedAt) throw conflict('Esa solicitud ya se envió y fue eliminada.', 'deleted');
    if (earlier) checkSameRemittance(earlier, request.remittanceNumber);
    return readDetail(tx, earlier ?? (await record(tx, request, await takeLines(tx))));
  });
}

/** Two senders of one cart share its key, and the second must not think that their remito was kept. */
function checkSameRemittance({ id, remittanceNumber: kept }: StoredReturn, given = ''): void {
  if (!given.trim() || given.trim() === kept) return;
  const how = kept ? `con el remito ${kept}` : 'sin remito';
  throw conflict(
    `Esta solicitud ya se envió, ${how}: es la N.º ${id}. Tu remito ${given.trim()} no se guardó.`,
    'key_reused',
  );
}

async function record(tx: Db, request: ReturnRequest, lines: Line[]): Promise<StoredReturn> {
  const { kunnr, type, now, userId, idempotencyKey } = request;
  await attachInvoices(tx, kunnr);
  const checked = await check(tx, request, lines);
  const remittanceNumber = request.remittanceNumber?.trim() || null;
  const codes = lines.map((line) => ({ auartReturn: auartOf(type, line) }));
  if (!remittanceNumber && needsRemittance(type, codes)) {
    throw invalid(REMITTANCE_MISSING, 'remittance_required');
  }
  return storeReturn(tx, { kunnr, userId, idempotencyKey, type, remittanceNumber }, checked, now);
}

/** Stores a locked pharmacy's request, whose lines have been checked. */
export async function storeReturn(
  tx: Db,
  head: NewReturn,
  lines: readonly NewReturnLine[],
  now: Date,
): Promise<StoredReturn> {
  const { kunnr, type, userId } = head;
  const totalUnits = sumOf(lines, (line) => line.quantity);
  const expectedCredit = sumOf(lines, askedCreditOf);
  const stored = only(
    await tx
      .insert(returns)
      .values({ ...head, totalUnits, expectedCredit, createdAt: now })
      .returning(),
  );
  const returnId = stored.id;
  await insertMany(
    tx,
    returnLines,
    lines.map((line) => ({ ...line, returnId })),
  );
  await returnRequested.publish(tx, {
    kunnr,
    now,
    data: { returnId, type, userId, expectedCredit },
  });
  return stored;
}

async function check(
  tx: Db,
  { kunnr, type, now }: CartKey,
  lines: Line[],
): Promise<NewReturnLine[]> {
  if (lines.length === 0) throw conflict('No hay productos para devolver', 'empty_cart');
  checkLength(lines);
  const policy = await policyFor(tx, type, now);
  const sourceOf = await sourcesOf(tx, kunnr, lines);
  const wasBilled = type !== 'leftovers';
  return lines.map((line, index) => {
    const { productName, lab, barcode, units, total } = checkLine(
      policy,
      sourceOf(line),
      line,
      lines,
    );
    const billed = { billedUnits: wasBilled ? units : 0, billedTotal: wasBilled ? total : 0 };
    return { ...line, ...billed, position: index + 1, productName, lab, barcode };
  });
}
