import { and, isNull, sql } from 'drizzle-orm';
import { lockPharmacy } from '../accounts/pharmacies';
import { lockRecalls } from '../deliveries/checkRecalls';
import { recalledLotReported } from '../deliveries/events';
import { sentLots } from '../deliveries/tables';
import { documentIssued } from '../invoices/events';
import { orderShort } from '../orders/events';
import type { Db } from '../platform/database/Database';
import { reaction, type StoredEvent, type Reaction } from '../platform/reactions';
import { attachInvoices } from '../returns/attachInvoices';
import { notifyRecipients } from './notifyRecipients';
import { recalls } from './tables';

/** What follows when an invoice or a late dispatch tells of goods after their recall began. */
export const recallReactions: Reaction[] = [
  reaction(documentIssued, joinRecalls),
  reaction(recalledLotReported, joinRecalls),
  reaction(documentIssued, settleReturns),
  // An order that is closed as unsent will have no invoice.
  reaction(orderShort, settleReturns),
];

async function joinRecalls(tx: Db, stored: StoredEvent[]): Promise<void> {
  await lockRecalls(tx, 'shared');
  for (const [kunnr, now] of latestByPharmacy(stored)) {
    const wasSent = sql`exists (select from ${sentLots} as sent
      where sent.kunnr = ${kunnr} and sent.product_id = recalls.product_id and upper(sent.lot) = upper(recalls.lot))`;
    const active = await tx
      .select()
      .from(recalls)
      .where(and(isNull(recalls.liftedAt), wasSent));
    // The pharmacy's lock keeps an answer from running alongside a further notice.
    if (active.length > 0) await lockPharmacy(tx, kunnr);
    for (const recall of active) await notifyRecipients(tx, recall, now, kunnr);
  }
}

async function settleReturns(tx: Db, stored: StoredEvent[]): Promise<void> {
  for (const kunnr of latestByPharmacy(stored).keys()) await attachInvoices(tx, kunnr);
}

function latestByPharmacy(stored: readonly StoredEvent[]): Map<string, Date> {
  return new Map(stored.flatMap(({ kunnr, createdAt }) => (kunnr ? [[kunnr, createdAt]] : [])));
}
