import { eq, inArray } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { centres, holidays } from '../../server/accounts/tables';
import { scheduledCutoff } from '../../server/deliveries/cutoff';
import { deliveries } from '../../server/deliveries/tables';
import { biller } from '../../server/invoices/biller';
import { invoiceOrders, invoices } from '../../server/invoices/tables';
import { creditHolds, ledgerEntries } from '../../server/ledger/tables';
import { setCartLine } from '../../src/core/contract/cart';
import {
  getDeliveriesUnderWay,
  getDeliveryDetail,
  searchDeliveries,
  searchInvoices,
} from '../../src/core/contract/invoiceHistory';
import { setInvoiceTerms } from '../../src/core/contract/operator/billing';
import {
  listDeliveries,
  moveDelivery,
  runCutoff,
} from '../../src/core/contract/operator/deliveries';
import {
  getBackOrderDetail,
  getOrderDetail,
  searchBackOrders,
} from '../../src/core/contract/orderHistory';
import { sendOrder } from '../../src/core/contract/orders';
import { openTestGateway } from '../support/gateway';
import { invoiceFor, orderLines } from '../support/invoices';

const app = await openTestGateway('empty');
const { db, addBuyer, addProduct, operator } = app;
const product = await addProduct({ stock: null });

describe('the cut-off', () => {
  test('swaps an order’s hold for an invoice and its debt, once', async () => {
    const buyer = await addBuyer();
    const [taxed, scarce] = [await addProduct({ taxRate: 21 }), await addProduct({ stock: 2 })];
    const invoice = await invoiceFor(app, buyer, { [taxed]: 3, [scarce]: 5 });
    expect(invoice).toMatchObject({ net: 500_000, tax: 63_000, total: 563_000, totalUnits: 5 });
    expect(invoice.lines.map((line) => line.units)).toEqual([3, 2]);
    expect(await operator.call(runCutoff)).toMatchObject({ orders: 0, invoices: 0 });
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

  test('sends a pharmacy’s orders together, and those to pick up apart', async () => {
    const buyer = await addBuyer();
    const sent = [
      await orderLines(buyer, { [product]: 1 }),
      await orderLines(buyer, { [product]: 2 }),
    ];
    await orderLines(buyer, { [product]: 4 }, { pickUpInStore: true });
    expect(await operator.call(runCutoff)).toEqual({
      orders: 3,
      deliveries: 2,
      invoices: 3,
      backOrders: 0,
      total: 7000,
    });
    expect((await buyer.call(searchDeliveries, { order: 'A' })).rowList).toMatchObject([
      { pickUpInStore: false, total: 3000, orderNumbers: sent.map((order) => order.orderNumber) },
      { pickUpInStore: true, total: 4000, status: 'preparing' },
    ]);
  });

  test('bills nothing for an order that got no units', async () => {
    const [buyer, gone] = [await addBuyer(), await addProduct()];
    await buyer.call(setCartLine, { idProduct: gone, quantity: 2 });
    await app.changeProduct(gone, { stock: 0 });
    const { orderNumber } = await buyer.call(sendOrder);
    expect(await operator.call(runCutoff)).toMatchObject({ orders: 1, deliveries: 0, invoices: 0 });
    expect(await buyer.call(getOrderDetail, { orderNumber })).toMatchObject({
      status: 'unfilled',
      invoiceNumber: null,
    });
  });

  test('puts each order confirmed as it runs in exactly one delivery', async () => {
    const buyers = [await addBuyer(), await addBuyer(), await addBuyer()];
    const numbers: number[] = [];
    for (let round = 0; round < 4; round++) {
      for (const buyer of buyers)
        await buyer.call(setCartLine, { idProduct: product, quantity: 1 });
      await Promise.all(
        buyers.flatMap((buyer) => [
          buyer.call(sendOrder).then(({ orderNumber }) => numbers.push(Number(orderNumber))),
          operator.call(runCutoff),
        ]),
      );
    }
    await operator.call(runCutoff);
    const kunnrs = buyers.map(({ kunnr }) => kunnr);
    const billed = await db
      .select({ orderId: invoiceOrders.orderId })
      .from(invoices)
      .innerJoin(invoiceOrders, eq(invoiceOrders.invoiceId, invoices.id))
      .where(inArray(invoices.kunnr, kunnrs));
    const carried = await db.select().from(deliveries).where(inArray(deliveries.kunnr, kunnrs));
    expect(billed.map(({ orderId }) => orderId).sort()).toEqual(numbers.sort());
    expect(carried.reduce((units, { totalUnits }) => units + totalUnits, 0)).toBe(12);
  });

  test('keeps the centre’s times, weekdays and holidays, also after downtime', async () => {
    await db.insert(centres).values({
      id: 'SUR',
      name: 'Sur',
      cutoffTimes: ['12:00', '22:30'],
      weekdays: [1, 2, 3, 4, 5],
    });
    await db.insert(holidays).values({ day: '2031-03-10', name: 'Feriado' });
    await operator.call(setInvoiceTerms, { paymentDays: 10 });
    const { username } = await addBuyer({ centreId: 'SUR' });
    const at = async (time: string) => {
      app.setClock(`2031-03-${time}:00-03:00`);
      return app.signIn(username);
    };
    // A Friday, before each of its cut-offs and after the last.
    for (const time of ['07T11:00', '07T22:00', '07T23:00'])
      await orderLines(await at(time), { [product]: 1 });
    const buyer = await at('10T23:00');
    await scheduledCutoff(biller).run(app.gateway);
    expect((await buyer.call(searchInvoices, { order: 'A' })).rowList).toMatchObject([
      { issuedAt: '2031-03-07T15:00:00.000Z', dueOn: '2031-03-17' },
      { issuedAt: '2031-03-08T01:30:00.000Z', dueOn: '2031-03-17' },
    ]);
    const later = await at('11T12:01');
    await scheduledCutoff(biller).run(app.gateway);
    const { rowList, totalRows } = await later.call(searchDeliveries);
    expect([totalRows, rowList[0]?.cutoffDate]).toEqual([3, '2031-03-11T15:00:00.000Z']);
  });

  test('makes a back order of a short transfer, until it is ordered again', async () => {
    const buyer = await addBuyer();
    const [transfer, plain] = [
      await addProduct({
        stock: 4,
        isTransfer: true,
        offerTiers: [{ minimum: 10, discountPercentage: 5 }],
      }),
      await addProduct({ stock: 1 }),
    ];
    const { orderNumber } = await invoiceFor(app, buyer, { [transfer]: 10, [plain]: 3 });
    const listed = async () => (await buyer.call(searchBackOrders)).rowList;
    expect(await listed()).toMatchObject([
      { orderNumber, idProduct: transfer, ordered: 10, units: 6, status: 'waiting' },
    ]);
    await app.changeProduct(transfer, { stock: 50 });
    await invoiceFor(app, buyer, { [transfer]: 1 });
    expect(await listed()).toMatchObject([{ status: 'available' }]);
    const again = await invoiceFor(app, buyer, { [transfer]: 6 });
    expect((await buyer.call(getBackOrderDetail, { orderNumber })).lines).toMatchObject([
      { status: 'reordered', reorderedIn: again.orderNumber },
    ]);
  });
});

describe('a delivery', () => {
  test('moves only forward, and takes its lots when dispatched', async () => {
    const buyer = await addBuyer();
    const boxed = await addProduct({ gtin: '07795312020763' });
    const { deliveryId, orderNumber } = await invoiceFor(app, buyer, { [boxed]: 2 });
    const deliveryNumber = String(deliveryId);
    const move = (status: string, lots?: object[]) =>
      operator.call(moveDelivery, { deliveryNumber, status, lots });

    await expect(move('dispatched', [{ code: product, lot: 'X' }])).rejects.toThrow(
      `no product with the code ${product}`,
    );
    expect((await buyer.call(getDeliveriesUnderWay)).rowList).toMatchObject([
      { status: 'preparing' },
    ]);
    await move('dispatched', [{ code: '7795312020763', lot: 'L2301', expiresOn: '2037-06-30' }]);
    expect((await operator.call(listDeliveries, { status: 'dispatched' })).rowList).toMatchObject([
      { deliveryNumber },
    ]);
    await move('delivered');
    await move('delivered');
    await expect(move('dispatched')).rejects.toMatchObject({ statusCode: 409 });

    expect(await buyer.call(getDeliveryDetail, { deliveryNumber })).toMatchObject({
      dispatchedAt: expect.any(String),
      deliveredAt: expect.any(String),
      lines: [{ lot: 'L2301', expiresOn: '2037-06-30', units: 2 }],
    });
    expect((await buyer.call(getOrderDetail, { orderNumber })).status).toBe('delivered');
    expect((await buyer.call(getDeliveriesUnderWay)).totalRows).toBe(0);
  });

  test('that does not exist is named', async () => {
    await expect(
      operator.call(moveDelivery, { deliveryNumber: '1e3', status: 'delivered' }),
    ).rejects.toThrow('There is no delivery 1e3.');
  });
});
