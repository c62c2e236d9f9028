import { describe, expect, test } from 'vitest';
import { setCartLine } from '../../src/core/contract/cart';
import { listMissing, sendMissing } from '../../src/core/contract/cartExtras';
import {
  getDeliveryDetail,
  searchDeliveries,
  searchInvoices,
} from '../../src/core/contract/invoiceHistory';
import { moveDelivery, runCutoff } from '../../src/core/contract/operator/deliveries';
import { approveReturn } from '../../src/core/contract/operator/returns';
import { cancelOrder, changeOrder } from '../../src/core/contract/orderChanges';
import { getOrderDetail, searchBackOrders } from '../../src/core/contract/orderHistory';
import { sendOrder } from '../../src/core/contract/orders';
import { createReturn } from '../../src/core/contract/returns';
import { openTestGateway } from '../support/gateway';
import { invoiceFor, orderLines } from '../support/invoices';
import { debtOf } from '../support/money';

const app = await openTestGateway();
const { operator, addBuyer, addProduct, changeProduct, stockOf } = app;

const missingOf = async (buyer) =>
  (await buyer.call(listMissing)).rowList.map(({ quantity }) => quantity);

describe('a short shipment that Botica has billed', () => {
  async function billed() {
    const [buyer, code] = [await addBuyer(), await addProduct()];
    const { deliveryId, invoiceNumber, orderNumber } = await invoiceFor(app, buyer, { [code]: 5 });
    const deliveryNumber = String(deliveryId);
    const ship = (units, lots?) =>
      operator.call(moveDelivery, {
        deliveryNumber,
        status: 'dispatched',
        lines: [{ code, units }],
        lots,
      });
    const claim = (quantity) =>
      buyer.call(createReturn, {
        type: 'missing',
        lines: [{ idProduct: code, invoiceNumber, quantity }],
      });
    return { buyer, code, deliveryNumber, orderNumber, ship, claim };
  }

  test('is credited once, becomes a falta, and does not return to stock', async () => {
    const { buyer, code, deliveryNumber, orderNumber, ship, claim } = await billed();
    const lots = [
      { code, lot: 'A1', units: 1, serials: ['S1'] },
      { code, lot: 'B2', units: 1, expiresOn: '2030-01-31' },
    ];
    await Promise.all([ship(2, lots), ship(2, lots)]);
    expect([await debtOf(buyer), await stockOf(code), await missingOf(buyer)]).toEqual([
      2000,
      95,
      [3],
    ]);
    expect(await buyer.call(getOrderDetail, { orderNumber })).toMatchObject({
      total: 2000,
      lines: [{ ordered: 5, confirmed: 2, unsent: 3, reason: 'stock' }],
    });
    expect((await buyer.call(getDeliveryDetail, { deliveryNumber })).lines).toMatchObject([
      {
        units: 2,
        lot: 'A1, B2',
        lots: [{ units: 1, serials: ['S1'] }, { expiresOn: '2030-01-31' }],
      },
    ]);
    expect((await buyer.call(searchDeliveries, { searchText: 'b2' })).totalRows).toBe(1);
    expect((await buyer.call(searchInvoices, { searchText: 'b2' })).totalRows).toBe(1);
    await expect(claim(3)).rejects.toMatchObject({ code: 'not_returnable' });
  });

  test('is not credited again after the pharmacy has claimed it', async () => {
    const { buyer, ship, claim } = await billed();
    const { orderNumber } = await claim(3);
    await expect(ship(2)).rejects.toMatchObject({ code: 'claim_pending' });
    await operator.call(approveReturn, { orderNumber });
    await ship(2);
    expect(await debtOf(buyer)).toBe(2000);
  });

  test('is refused whole if its lots do not add up, or it sends more than was confirmed', async () => {
    const { buyer, code, ship } = await billed();
    await expect(ship(2, [{ code, lot: 'A1', units: 1 }])).rejects.toThrow(
      'add up to 1 units, not 2',
    );
    await expect(ship(6)).rejects.toThrow('6 cannot be sent');
    expect(await debtOf(buyer)).toBe(5000);
  });
});

describe('Faltantes', () => {
  test('counts the units that were ordered again, or are in the cart', async () => {
    const [buyer, product] = [await addBuyer(), await addProduct({ stock: 1 })];
    await orderLines(buyer, { [product]: 10 });
    await changeProduct(product, { stock: 100 });
    const { orderNumber } = await orderLines(buyer, { [product]: 1 });
    expect(await missingOf(buyer)).toEqual([8]);
    await buyer.call(cancelOrder, { orderNumber });
    await buyer.call(setCartLine, { idProduct: product, quantity: 2 });
    expect(await missingOf(buyer)).toEqual([7]);
    for (const call of [sendMissing, sendMissing]) await buyer.call(call);
    expect((await buyer.call(sendOrder)).lines).toMatchObject([{ confirmed: 9 }]);
    expect(await missingOf(buyer)).toEqual([]);
  });
});

describe('back orders', () => {
  async function waitingFor(...quantities: number[]) {
    const buyer = await addBuyer();
    const offerTiers = [{ minimum: 12, discountPercentage: 20 }];
    const product = await addProduct({ isTransfer: true, offerTiers });
    for (const quantity of quantities) {
      await changeProduct(product, { stock: 100 });
      await buyer.call(setCartLine, { idProduct: product, quantity });
      await changeProduct(product, { stock: 0 });
      await buyer.call(sendOrder);
    }
    await operator.call(runCutoff);
    const rows = async () => (await buyer.call(searchBackOrders, { order: 'A' })).rowList;
    const seen = async () => (await rows()).map(({ status, units }) => `${status} ${units}`);
    return { buyer, product, rows, seen };
  }

  test('are in stock only when there are units for them, oldest first', async () => {
    const { product, seen } = await waitingFor(6);
    await changeProduct(product, { stock: 1 });
    expect(await seen()).toEqual(['waiting 6']);
    await changeProduct(product, { stock: 6 });
    expect(await seen()).toEqual(['available 6']);
  });

  test('that are asked for whole and lacking again wait once', async () => {
    const { buyer, product, seen } = await waitingFor(12);
    await changeProduct(product, { stock: 5 });
    await orderLines(buyer, { [product]: 12 });
    await operator.call(runCutoff);
    expect(await seen()).toEqual(['reordered 12', 'waiting 7']);
  });

  test('end unit by unit as soon as they are ordered again, and return with a cancellation', async () => {
    const { buyer, product, rows, seen } = await waitingFor(12, 8);
    expect(await seen()).toEqual(['waiting 12', 'waiting 8']);
    await changeProduct(product, { stock: 15 });
    expect(await seen()).toEqual(['available 12', 'waiting 8']);
    const { orderNumber } = await orderLines(buyer, { [product]: 12 });
    expect(await seen()).toEqual(['reordered 12', 'waiting 8']);
    await buyer.call(changeOrder, { orderNumber, lines: [{ idProduct: product, quantity: 5 }] });
    expect((await rows())[0]).toMatchObject({
      status: 'available',
      units: 7,
      unitPrice: 800,
      priceToday: 1000,
    });
    await buyer.call(cancelOrder, { orderNumber });
    expect(await seen()).toEqual(['available 12', 'waiting 8']);
  });
});
