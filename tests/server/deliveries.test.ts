import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { creditHolds, ledgerEntries } from '../../server/ledger/tables';
import { openTestGateway } from '../support/gateway';
import { invoiceFor } from '../support/invoices';

const gateway = await openTestGateway();
const { db, addBuyer, addProduct } = gateway;

test('the cut-off swaps an order’s hold for an invoice and its debt', async () => {
  const buyer = await addBuyer();
  const [taxed, scarce] = [await addProduct({ taxRate: 21 }), await addProduct({ stock: 2 })];
  const invoice = await invoiceFor(gateway, buyer, { [taxed]: 3, [scarce]: 5 });
  expect(invoice).toMatchObject({ net: 500_000, tax: 63_000, total: 563_000, totalUnits: 5 });
  expect(invoice.lines.map((line) => line.units)).toEqual([3, 2]);
  expect(
    await db.select().from(ledgerEntries).where(eq(ledgerEntries.kunnr, buyer.kunnr)),
  ).toMatchObject([
    {
      kind: 'invoice',
      documentNumber: invoice.invoiceNumber,
      amount: 563_000,
      dueOn: invoice.dueOn,
    },
  ]);
  expect(await db.$count(creditHolds, eq(creditHolds.kunnr, buyer.kunnr))).toBe(0);
});
