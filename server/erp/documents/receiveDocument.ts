import { eq, sql } from 'drizzle-orm';
import type {
  GivenDocument,
  ReceivedDocument,
} from '../../../src/core/contract/operator/documents';
import { formatKunnr } from '../../../src/core/rules/format';
import { findPharmacy, lockPharmacy } from '../../accounts/pharmacies';
import { documentIssued } from '../../invoices/events';
import { paymentDaysOf } from '../../invoices/paymentDays';
import { invoices, type StoredInvoice } from '../../invoices/tables';
import type { DocumentName } from '../../ledger/erpDocuments';
import { erpKeyOf, lettersAgree } from '../../ledger/erpKey';
import { momentOfDocument } from '../../ledger/postErpDocument';
import { readOrders, type OrderState } from '../../orders/OrderState';
import { orders, WAS_PLACED } from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { idList } from '../../platform/database/sql';
import { toId } from '../../platform/listFilters';
import { conflict, invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { addDays, dayAt } from '../../platform/time';
import { checkDocument, digestOf, type CheckedDocument } from './checkDocument';
import { describeLines } from './describeLines';
import { receiveInvoice } from './receiveInvoice';
import { receiveNote } from './receiveNote';

/** Takes one of the ERP's documents whole, or not at all. */
export function receiveDocument(
  db: Db,
  given: GivenDocument,
  now: Date,
): Promise<ReceivedDocument> {
  const document = checkDocument(given, dayAt(now));
  const { type, number } = document;
  return db.transaction(async (tx) => {
    const erpKey = erpKeyOf(type, number);
    // The pharmacy's lock would not stop one number from arriving for two customers at once.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${erpKey}), 0)`);
    const { kunnr } = await lockPharmacy(tx, (await findPharmacy(tx, document.kunnr)).kunnr);
    const digest = digestOf(document, kunnr);
    const [earlier] = await erpDocumentsNamed(tx, document);
    if (earlier?.digest === digest)
      return { type, number: earlier.number, repeated: true, warnings: [] };
    if (earlier)
      throw conflict(
        say(
          `${earlier.number} came before with other contents. Only a note can correct it.`,
          `${earlier.number} ya había llegado con otro contenido. Solo se puede corregir con una nota de crédito o de débito.`,
        ),
        'document_differs',
      );

    const states = await ordersOf(tx, document, kunnr);
    const lines = await describeLines(
      tx,
      document,
      states.flatMap((state) => state.lines),
    );
    const { issuedOn, cae, otherTaxes, total } = document;
    const dueOn =
      document.dueOn ??
      (type === 'creditNote' ? issuedOn : addDays(issuedOn, await paymentDaysOf(tx, kunnr)));
    const head = {
      kunnr,
      type,
      number,
      issuer: 'erp',
      erpKey,
      digest,
      cae,
      otherTaxes,
      dueOn,
      issuedAt: momentOfDocument(issuedOn, now),
    } as const;
    const posting = {
      kunnr,
      type,
      number,
      day: issuedOn,
      amount: type === 'creditNote' ? -total : total,
    };
    const incoming = { document, head, lines, states, posting, now };
    const warnings = await (type === 'invoice'
      ? receiveInvoice(tx, incoming)
      : receiveNote(tx, incoming));
    const orderIds = states.map(({ order }) => order.id);
    await documentIssued.publish(tx, {
      kunnr,
      now,
      data: { type, number, issuer: 'erp', total, orderIds },
    });
    return { type, number, repeated: false, warnings };
  });
}

export async function erpDocumentsNamed(
  db: Db,
  { type, number }: DocumentName,
): Promise<StoredInvoice[]> {
  const found = await db
    .select()
    .from(invoices)
    .where(eq(invoices.erpKey, erpKeyOf(type, number)));
  return found.filter((other) => lettersAgree(other.number, number));
}

async function ordersOf(
  tx: Db,
  { orderNumbers }: CheckedDocument,
  kunnr: string,
): Promise<OrderState[]> {
  const states = await readOrders(
    tx,
    sql`${orders.id} = any(${idList(orderNumbers.map(toId))}) and ${WAS_PLACED}`,
  );
  const owners = new Map(states.map(({ order }) => [order.id, order.kunnr]));
  for (const number of orderNumbers) {
    const owner = owners.get(toId(number));
    if (!owner)
      throw invalid(
        say(`There is no order ${number}.`, `No existe el pedido ${number}.`),
        'unknown_order',
      );
    if (owner !== kunnr)
      throw invalid(
        say(
          `Order ${number} is of customer ${owner}, not of ${kunnr}.`,
          `El pedido ${number} es del cliente ${formatKunnr(owner)}, no del ${formatKunnr(kunnr)}.`,
        ),
        'unknown_order',
      );
  }
  return states;
}
