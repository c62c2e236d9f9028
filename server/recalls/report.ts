/** The operator's view: units sent against units back, for each pharmacy. */
import { and, desc, eq, isNotNull, isNull, max, sql } from 'drizzle-orm';
import type {
  RecallRecipient,
  RecallReport,
  RecallSummary,
} from '../../src/core/contract/operator/recalls';
import { pharmacies, users } from '../accounts/tables';
import { sentLots } from '../deliveries/tables';
import type { Db } from '../platform/database/Database';
import { groupBy, sumOf } from '../platform/sums';
import { returns } from '../returns/tables';
import { returnedOf, shipmentsOf, unitsIn } from './lotUnits';
import { recallMails, recallRecipients, type Recall } from './tables';

const OTHER_LOTS_SHOWN = 10;

export async function reportOf(db: Db, recall: Recall): Promise<RecallReport> {
  const recipients = await recipientsOf(db, recall);
  return {
    ...summaryOf(recall, recipients),
    recipients,
    otherLots: recipients.length === 0 ? await otherLotsOf(db, recall) : [],
  };
}

export function summaryOf(recall: Recall, recipients: readonly RecallRecipient[]): RecallSummary {
  return {
    recallNumber: String(recall.id),
    idProduct: String(recall.productId),
    productDescription: recall.productName,
    lot: recall.lot,
    reason: recall.reason,
    startedAt: recall.startedAt.toISOString(),
    liftedAt: recall.liftedAt?.toISOString() ?? null,
    notified: recipients.length,
    acknowledged: recipients.filter(({ acknowledgedAt }) => acknowledgedAt).length,
    units: unitsIn(recipients),
    pending: sumOf(recipients, ({ pending }) => pending),
    returned: sumOf(recipients, ({ returned }) => returned),
  };
}

export async function recipientsOf(db: Db, recall: Recall): Promise<RecallRecipient[]> {
  const told = await db
    .select({ recipient: recallRecipients, name: pharmacies.name, username: users.username })
    .from(recallRecipients)
    .innerJoin(pharmacies, eq(pharmacies.kunnr, recallRecipients.kunnr))
    .leftJoin(users, eq(users.id, recallRecipients.acknowledgedBy))
    .where(eq(recallRecipients.recallId, recall.id))
    .orderBy(recallRecipients.kunnr);
  const sentTo = byPharmacy(await shipmentsOf(db, recall));
  const backFrom = byPharmacy(await returnedOf(db, recall));
  const requestsOf = byPharmacy(
    await db
      .select()
      .from(returns)
      .where(and(eq(returns.recallId, recall.id), isNull(returns.deletedAt)))
      .orderBy(returns.id),
  );
  const mailsTo = byPharmacy(
    await db
      .select()
      .from(recallMails)
      .where(and(eq(recallMails.recallId, recall.id), isNotNull(recallMails.units))),
  );
  return told.map(({ recipient: { kunnr, notifiedAt, acknowledgedAt }, name, username }) => ({
    kunnr,
    name,
    units: unitsIn(sentTo(kunnr)),
    pending: unitsIn(backFrom(kunnr).filter(({ isPending }) => isPending)),
    returned: unitsIn(backFrom(kunnr).filter(({ isPending }) => !isPending)),
    notifiedAt: notifiedAt.toISOString(),
    acknowledgedAt: acknowledgedAt?.toISOString() ?? null,
    acknowledgedBy: username,
    mailsSent: mailsTo(kunnr).filter(({ sentAt }) => sentAt).length,
    mailsOwed: mailsTo(kunnr).filter(({ sentAt }) => !sentAt).length,
    returnNumbers: requestsOf(kunnr).map(({ id }) => String(id)),
  }));
}

function byPharmacy<Row extends { kunnr: string }>(rows: readonly Row[]): (kunnr: string) => Row[] {
  const groups = groupBy(rows, ({ kunnr }) => kunnr);
  return (kunnr) => groups.get(kunnr) ?? [];
}

async function otherLotsOf(db: Db, recall: Recall): Promise<string[]> {
  const lot = sql<string>`upper(${sentLots.lot})`;
  const rows = await db
    .select({ lot })
    .from(sentLots)
    .where(and(eq(sentLots.productId, recall.productId), sql`${lot} <> upper(${recall.lot})`))
    .groupBy(lot)
    .orderBy(desc(max(sentLots.id)))
    .limit(OTHER_LOTS_SHOWN);
  return rows.map((row) => row.lot);
}
