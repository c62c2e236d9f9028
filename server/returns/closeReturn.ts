/** The ways in which a pending request ends. */
import { eq, inArray, sql } from 'drizzle-orm';
import type { ReturnDetail } from '../../src/core/contract/returns';
import { toPesos } from '../../src/core/rules/money';
import type { ReturnStatus } from '../../src/core/rules/returns';
import { STATUS_NAMES } from '../../src/core/rules/returns';
import { lockPharmacy } from '../accounts/pharmacies';
import { billingMode } from '../invoices/settings';
import { invoices } from '../invoices/tables';
import { documentNumber } from '../ledger/documents';
import { postEntries } from '../ledger/entries';
import type { Db } from '../platform/database/Database';
import { only, recordset } from '../platform/database/sql';
import { conflict, invalid } from '../platform/Refusal';
import { say } from '../platform/say';
import { sumOf } from '../platform/sums';
import { returnDecided, returnDeleted } from './events';
import {
  creditOfLine,
  findReturn,
  returnLinesOf,
  readDetail,
  type StoredLine,
  type StoredReturn,
} from './history';
import { returnLines, returns } from './tables';

export interface Decision {
  orderNumber: string;
  /** Units by line, where not all are approved. `none` rejects the request. */
  lines?: readonly { position: number; units: number }[] | 'none';
  note?: string;
}

export function deletePending(
  db: Db,
  { kunnr, userId, now }: { kunnr: string; userId: string; now: Date },
  orderNumber: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    await lockPharmacy(tx, kunnr);
    const { id, status, creditNoteNumber } = await findReturn(tx, orderNumber, kunnr);
    if (status !== 'pending' || creditNoteNumber) {
      throw conflict('La solicitud ya fue resuelta y no se puede eliminar.', 'already_decided');
    }
    await tx.update(returns).set({ deletedAt: now }).where(eq(returns.id, id));
    await returnDeleted.publish(tx, { kunnr, now, data: { returnId: id, userId } });
  });
}

/** Repeating a decision changes nothing, and another one is refused. */
export function decideReturn(db: Db, decision: Decision, now: Date): Promise<ReturnDetail> {
  const { orderNumber } = decision;
  return db.transaction(async (tx) => {
    await lockPharmacy(tx, (await findReturn(tx, orderNumber)).kunnr);
    const stored = await findReturn(tx, orderNumber);
    const asked = await returnLinesOf(tx, stored.id);
    const lines = withApproved(asked, decision.lines);
    if (stored.status === 'pending') {
      return readDetail(tx, await record(tx, stored, lines, decision.note?.trim() || null, now));
    }
    if (lines.every((line, at) => line.approved === asked[at]?.approved))
      return readDetail(tx, stored);
    throw conflict(
      say(
        `Return ${orderNumber} was already decided: ${stored.status}.`,
        `Otra persona ya resolvió la devolución: quedó ${STATUS_NAMES[stored.status].toLowerCase()}.`,
      ),
      'already_decided',
    );
  });
}

export function withApproved(lines: StoredLine[], given: Decision['lines'] = []): StoredLine[] {
  if (given === 'none') return lines.map((line) => ({ ...line, approved: 0 }));
  const units = new Map(given.map((line) => [line.position, line.units]));
  if (units.size < given.length)
    throw invalid(say('A line is named twice.', 'Un renglón figura dos veces.'));
  for (const [position, approved] of units) {
    const line = lines[position - 1];
    if (!line)
      throw invalid(
        say(
          `There is no line ${position}: the return has ${lines.length}.`,
          `La devolución no tiene el renglón ${position}.`,
        ),
      );
    if (approved > line.quantity) {
      throw invalid(
        say(
          `Line ${position} has ${line.quantity} units, so ${approved} cannot be approved.`,
          `El renglón ${position} tiene ${line.quantity} unidades: no se pueden aprobar ${approved}.`,
        ),
      );
    }
  }
  return lines.map((line) => ({ ...line, approved: units.get(line.position) ?? line.quantity }));
}

function statusOf(lines: readonly StoredLine[]): ReturnStatus {
  if (lines.every((line) => line.approved === line.quantity)) return 'approved';
  return lines.some((line) => line.approved) ? 'partial' : 'rejected';
}

async function record(
  tx: Db,
  stored: StoredReturn,
  lines: StoredLine[],
  note: string | null,
  now: Date,
): Promise<StoredReturn> {
  const { id, kunnr } = stored;
  const status = statusOf(lines);
  if (status !== 'approved' && !note) {
    throw invalid(
      say(
        'Give a note that tells the pharmacy why not all was approved.',
        'Escribí por qué no se aprueba todo. La farmacia lo va a leer.',
      ),
    );
  }
  await tx.execute(sql`
    update ${returnLines} set approved = decided.approved
    from ${recordset(lines, 'decided', 'position int, approved int')}
    where return_id = ${id} and ${returnLines.position} = decided.position`);
  const outcome = { status, note, ...(await creditReturn(tx, stored, lines, now)) };
  await returnDecided.publish(tx, {
    kunnr,
    now,
    data: { returnId: id, ...outcome, by: 'operator' },
    before: { status: stored.status },
    after: { status, credit: toPesos(outcome.credit), note },
  });
  const decided = tx.update(returns).set({ ...outcome, decidedAt: now });
  return only(await decided.where(eq(returns.id, id)).returning());
}

/** Issues the credit note, unless that is for the ERP to do, or it has. */
async function creditReturn(
  tx: Db,
  stored: StoredReturn,
  lines: StoredLine[],
  now: Date,
): Promise<{ credit: number; creditNoteNumber: string | null }> {
  const { id, kunnr } = stored;
  if (stored.creditNoteNumber)
    return { credit: stored.credit ?? 0, creditNoteNumber: stored.creditNoteNumber };
  const credit = sumOf(lines, creditOfLine);
  const billed = await tx
    .select()
    .from(invoices)
    .where(
      inArray(
        invoices.id,
        lines.map((line) => line.invoiceId ?? 0),
      ),
    );
  const isErps =
    (await billingMode.read(tx)) === 'erp' ||
    billed.some(({ issuer }) => issuer === 'erp') ||
    lines.some((line) => line.awaitedOrderId !== null);
  if (credit === 0 || isErps) return { credit, creditNoteNumber: null };
  const creditNoteNumber = documentNumber('NC', id);
  // Each line's credit goes first to the invoice that billed it.
  const pays = lines.map((line) => ({
    debitId: billed.find((invoice) => invoice.id === line.invoiceId)?.entryId ?? 0,
    amount: creditOfLine(line),
  }));
  await postEntries(tx, [
    {
      kunnr,
      kind: 'creditNote',
      documentNumber: creditNoteNumber,
      amount: -credit,
      postedAt: now,
      pays,
    },
  ]);
  return { credit, creditNoteNumber };
}
