/** Whether a pharmacy's history and debt pages slow down as its history grows tenfold. */
import { sql } from 'drizzle-orm';
import { openApp } from '../../server/app';
import { readConfig } from '../../server/platform/config';
import { addCartLines } from '../../src/core/contract/addMany';
import * as debt from '../../src/core/contract/debt';
import { searchDeliveries, searchInvoices } from '../../src/core/contract/invoiceHistory';
import { runCutoff } from '../../src/core/contract/operator/deliveries';
import { recordPayment } from '../../src/core/contract/operator/payments';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { sendOrder } from '../../src/core/contract/orders';
import { reportGrowth } from '../support/bench';
import { clientOf, inProcess, signInThrough } from '../support/client';
import { openFixtures } from '../support/fixtures';
import { copyDatabase, prepareTemplate } from '../support/templates';

const DAY = 24 * 60 * 60_000;
const ORDERS_A_DAY = 2;
const DAYS_TO_PAY = 21;

const PAGES = {
  orders: searchOrders,
  invoices: searchInvoices,
  deliveries: searchDeliveries,
  credit: debt.getCreditLimit,
  'debt summary': debt.getDebtSummary,
  'open debt': debt.listOutstanding,
  'paid debt': debt.listCancelled,
  receipts: debt.listCredits,
  balances: debt.listBalances,
};

/** A pharmacy that has ordered, been invoiced and paid for so many days, all through the real calls. */
async function pharmacyAfter(days: number) {
  const { dataDir, env, remove } = await copyDatabase('empty');
  let clock = Date.now() - days * DAY;
  const config = readConfig({ data: dataDir }, { ...env, RATE_LIMIT: '1000000' });
  const { http, gateway } = await openApp(config, { now: () => new Date(clock) });
  const operator = clientOf(inProcess(http), gateway.localKey);
  const { addPharmacy, addProduct } = openFixtures(gateway.db, null);
  const kunnr = await addPharmacy();
  const items = [];
  while (items.length < 20) items.push({ code: await addProduct({ stock: null }), quantity: 1 });

  for (let day = 0; day < days; day++, clock += DAY) {
    const buyer = await signInThrough(inProcess(http), kunnr);
    for (let count = 0; count < ORDERS_A_DAY; count++) {
      await buyer.call(addCartLines, { items });
      await buyer.call(sendOrder);
    }
    const { total: amount } = await operator.call(runCutoff);
    if (day < DAYS_TO_PAY) continue;
    await operator.call(recordPayment, {
      kunnr,
      amount,
      method: 'transfer',
      reference: `day ${day}`,
    });
  }
  await gateway.db.execute(sql`vacuum analyze`);
  return {
    buyer: await signInThrough(inProcess(http), kunnr),
    close: () => http.close().then(remove),
  };
}

await prepareTemplate('empty');
const pharmacies = [await pharmacyAfter(100), await pharmacyAfter(1000)];
for (const [name, endpoint] of Object.entries(PAGES)) {
  await reportGrowth(
    `${name}, 200 and 2,000 orders`,
    pharmacies.map(
      ({ buyer }) =>
        () =>
          buyer.call(endpoint),
    ),
  );
}
for (const { close } of pharmacies) await close();
