import { eq } from 'drizzle-orm';
import { toPesos } from '../../src/core/rules/money';
import { paymentReceived, paymentReversed } from '../payments/events';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import type { Reaction } from '../platform/reactions';
import { returnDecided, returnDeleted, returnRequested } from '../returns/events';
import { readDetail } from '../returns/history';
import { returns } from '../returns/tables';
import { sendsWebhook } from './webhook';

async function describeReturn({ returnId }: { returnId: number }, tx: Db): Promise<object> {
  return readDetail(tx, only(await tx.select().from(returns).where(eq(returns.id, returnId))));
}

/** What the ERP is told of returns and payments. */
export const moneyWebhooks: Reaction[] = [
  sendsWebhook(returnRequested, describeReturn),
  sendsWebhook(returnDecided, describeReturn),
  sendsWebhook(returnDeleted, ({ returnId }) => ({ orderNumber: String(returnId) })),
  sendsWebhook(paymentReceived, (payment) => ({ ...payment, amount: toPesos(payment.amount) })),
  sendsWebhook(paymentReversed, (payment) => ({ ...payment, amount: toPesos(payment.amount) })),
];
