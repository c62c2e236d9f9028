import { and, eq } from 'drizzle-orm';
import type { ReceivedDocument } from '../../../src/core/contract/operator/documents';
import { formatDate } from '../../../src/core/rules/format';
import { toCentavos } from '../../../src/core/rules/money';
import { lockPharmacy } from '../../accounts/pharmacies';
import { documentNumber } from '../../ledger/documents';
import { lettersAgree } from '../../ledger/erpKey';
import { ledgerEntries } from '../../ledger/tables';
import { recordOtherPayment } from '../../payments/recordOtherPayment';
import { receipts } from '../../payments/tables';
import type { Db } from '../../platform/database/Database';
import { only } from '../../platform/database/sql';
import { formatCentavos } from '../../platform/formatCentavos';
import { toId } from '../../platform/listFilters';
import { conflict, invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { sumOf } from '../../platform/sums';
import { addDays, dayAt } from '../../platform/time';
import { checkErpBills } from '../checkErpBills';
import { keyOfName } from './documentNames';
import type { GivenReceipt } from './readDocument';

type Outcome = Pick<ReceivedDocument, 'repeated' | 'warnings'>;
type Receipt = typeof receipts.$inferSelect;

/**
 * The call knows a payment by its method and reference, which a file need not have. So a file's
 * receipt is known by the ERP's number, and one that was reversed since is not posted again.
 */
export async function receiveReceipt(db: Db, given: GivenReceipt, now: Date): Promise<Outcome> {
  if (given.paidOn && given.paidOn > addDays(dayAt(now), 1))
    throw invalid(
      say(
        `Its day, ${given.paidOn}, has not come yet.`,
        `Su fecha, ${formatDate(given.paidOn)}, todavía no llegó.`,
      ),
      'bad_document',
    );
  return db.transaction(async (tx) => {
    await lockPharmacy(tx, given.kunnr);
    const earlier = await receiptsNamed(tx, given);
    if (earlier.length > 0) {
      checkSame(given, earlier);
      return { repeated: true, warnings: [] };
    }
    if (!given.receiptNumber) await checkErpBills(tx);
    const { repeated, documentNumber } = await recordOtherPayment(tx, given, now);
    const warning = say(
      `Receipt ${documentNumber} has this reference and amount, so nothing is posted.`,
      `El recibo ${documentNumber} tiene esta referencia y este importe, así que no se registra nada.`,
    );
    return { repeated: false, warnings: repeated && !given.receiptNumber ? [warning] : [] };
  });
}

/** One receipt of the ERP's may have come by call as several payments, such as cash and a cheque. */
async function receiptsNamed(tx: Db, given: GivenReceipt): Promise<Receipt[]> {
  const found = await tx
    .select({ receipt: receipts })
    .from(receipts)
    .innerJoin(ledgerEntries, eq(ledgerEntries.id, receipts.entryId))
    .where(and(eq(ledgerEntries.kunnr, given.kunnr), eq(ledgerEntries.erpKey, keyOfName(given))));
  return found
    .map(({ receipt }) => receipt)
    .filter(({ erpNumber }) => lettersAgree(erpNumber ?? '', given.number));
}

function checkSame({ number, amount, receiptNumber }: GivenReceipt, earlier: Receipt[]): void {
  const unreversed = earlier.filter(({ reversedAt }) => !reversedAt);
  const sums = [earlier, unreversed].map((some) => sumOf(some, (receipt) => receipt.amount));
  const names = earlier.map(({ id }) => documentNumber('R', id));
  const isNamed = !receiptNumber || earlier.some(({ id }) => id === toId(receiptNumber.slice(2)));
  if (isNamed && sums.includes(toCentavos(amount))) return;
  throw conflict(
    say(
      `${number} came before, as ${names.join(' and ')}, for ${formatCentavos(only(sums))}.`,
      `${number} ya había llegado, como ${names.join(' y ')}, por ${formatCentavos(only(sums))}.`,
    ),
    'receipt_differs',
  );
}
