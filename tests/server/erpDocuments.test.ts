import { describe, expect, test } from 'vitest';
import { eventConsumer } from '../../server/domains';
import { getFreeCredit, listMissing } from '../../src/core/contract/cartExtras';
import {
  getDeliveryDetail,
  getInvoiceDetail,
  getInvoicePdf,
} from '../../src/core/contract/invoiceHistory';
import { getNotifications } from '../../src/core/contract/notifications';
import { setBilling } from '../../src/core/contract/operator/billing';
import { moveDelivery, runCutoff } from '../../src/core/contract/operator/deliveries';
import { sendDocument, sendFiscalPdf } from '../../src/core/contract/operator/documents';
import {
  cancelAsStaff,
  closeAsUnsent,
  listOrders,
  showOrder,
} from '../../src/core/contract/operator/orders';
import { approveReturn, showReturn } from '../../src/core/contract/operator/returns';
import { cancelOrder } from '../../src/core/contract/orderChanges';
import { getOrderDetail } from '../../src/core/contract/orderHistory';
import { getPayable } from '../../src/core/contract/payments';
import { createReturn, searchGoods } from '../../src/core/contract/returns';
import { textOfPdf } from '../support/documents';
import { billByErp, erpDocument } from '../support/erp';
import { openTestGateway } from '../support/gateway';
import { orderLines } from '../support/invoices';
import { debtOf } from '../support/money';

const app = await openTestGateway();
const { gateway, operator, addBuyer, addProduct, stockOf } = app;
await billByErp(app);

const send = (document) => operator.call(sendDocument, document);
const heldOf = async (buyer) =>
  Math.round(100_000 - (await buyer.call(getFreeCredit)).freeCredit - (await debtOf(buyer)));
const missingOf = async (buyer) =>
  (await buyer.call(listMissing)).rowList.map(({ missing }) => missing);

/** A pharmacy with a closed order of five units at $1.000, and a maker of its documents. */
async function closedOrder() {
  const [buyer, code] = [await addBuyer({ creditLimit: 10_000_000 }), await addProduct()];
  const { orderNumber } = await orderLines(buyer, { [code]: 5 });
  await operator.call(runCutoff);
  const documentOf = (units, fields = {}) =>
    erpDocument({
      kunnr: buyer.kunnr,
      orderNumbers: [orderNumber],
      lines: [[code, units, units * 1000]],
      ...fields,
    });
  return { buyer, code, orderNumber, documentOf };
}

describe('an invoice', () => {
  test('ends the hold, and is what the pharmacy sees, downloads and owes', async () => {
    const { buyer, code, orderNumber, documentOf } = await closedOrder();
    const awaiting = async () =>
      (await operator.call(listOrders, { status: 'uninvoiced', kunnr: buyer.kunnr })).totalRows;
    expect([await debtOf(buyer), await heldOf(buyer), await awaiting()]).toEqual([0, 5000, 1]);
    const lots = [
      { lot: 'L1', units: 2, expiresOn: '2030-05-31' },
      { lot: 'L2', units: 1, serials: ['77'] },
    ];
    const invoice = documentOf(3, {
      cae: '76123456789012',
      lines: [
        { code, units: 3, net: 3000, tax: 0, lots },
        { description: 'Flete', units: 1, net: 100, tax: 21 },
      ],
      otherTaxes: [{ name: 'Percepción IIBB', amount: 45.5 }],
    });
    const answers = await Promise.all([send(invoice), send(invoice)]);
    expect(answers.map(({ repeated }) => repeated).sort()).toEqual([false, true]);

    expect([await debtOf(buyer), await heldOf(buyer), await awaiting()]).toEqual([3166.5, 0, 0]);
    expect([await stockOf(code), await missingOf(buyer)]).toEqual([95, [2]]);
    const invoiceNumber = invoice.number;
    const detail = await buyer.call(getInvoiceDetail, { invoiceNumber });
    expect(detail).toMatchObject({
      orderNumber,
      cae: invoice.cae,
      exempt: 3000,
      net: 3100,
      otherTaxes: invoice.otherTaxes,
    });
    expect(detail.lines).toMatchObject([{ lots }, { productName: 'Flete', taxRate: 21 }]);
    expect((await buyer.call(getDeliveryDetail, detail)).lines).toMatchObject([
      { units: 3, unsent: 2, lots, invoiceNumber },
    ]);
    expect((await buyer.call(getPayable)).documents).toMatchObject([
      { documentNumber: invoiceNumber },
    ]);
    expect(textOfPdf((await buyer.call(getInvoicePdf, { invoiceNumber })).bytes)).toContain(
      'Percepción IIBB',
    );
    await expect(
      operator.call(sendFiscalPdf, { number: invoiceNumber }, { file: '<html>' }),
    ).rejects.toThrow('not a PDF');
    await operator.call(sendFiscalPdf, { number: invoiceNumber }, { file: '%PDF-1.4 fiscal' });
    expect(String((await buyer.call(getInvoicePdf, { invoiceNumber })).bytes)).toBe(
      '%PDF-1.4 fiscal',
    );
    await expect((await addBuyer()).call(getInvoicePdf, { invoiceNumber })).rejects.toMatchObject({
      statusCode: 404,
    });

    await eventConsumer.run(gateway);
    const { result } = await buyer.call(getNotifications, { page: 0, size: 10 });
    expect(result.map(({ subject }) => subject)).toEqual(
      expect.arrayContaining([
        `Factura ${invoiceNumber}, por $3.166,50`,
        `Faltaron unidades de tu pedido N.º ${orderNumber}`,
      ]),
    );
  });

  test('is refused whole, with its cause', async () => {
    const [{ buyer, code, documentOf }, other] = [await closedOrder(), await closedOrder()];
    const refusals = {
      'add up to $5.000,00': { total: 5000.01 },
      'There is no order 42': { orderNumbers: ['42'] },
      [`is of customer ${other.buyer.kunnr}`]: { orderNumbers: [other.orderNumber] },
      'No product has the code X9': { lines: [['X9', 5, 5000]] },
      'at most two decimals': { lines: [[code, 5, 5000.005]] },
      'lots add up to 4': {
        lines: [{ code, units: 5, net: 5000, tax: 0, lots: [{ lot: 'L', units: 4 }] }],
      },
    };
    for (const [cause, fields] of Object.entries(refusals)) {
      await expect(send(documentOf(5, fields))).rejects.toMatchObject({
        statusCode: 400,
        message: expect.stringContaining(cause),
      });
    }
    expect([await debtOf(buyer), await heldOf(buyer)]).toEqual([0, 5000]);
  });

  test('is known by its number however that is written, and cannot change', async () => {
    const { buyer, documentOf } = await closedOrder();
    await send(documentOf(5, { number: 'A 0009-00000045' }));
    expect((await send(documentOf(5, { number: 'FC 9-45' }))).repeated).toBe(true);
    await expect(send(documentOf(4, { number: 'A000900000045' }))).rejects.toMatchObject({
      statusCode: 409,
    });
    await send(documentOf(1, { number: 'B 0009-00000045', orderNumbers: [] }));
    expect(await debtOf(buyer)).toBe(6000);
  });

  test('gets 409 for an order that Botica billed, whoever bills now', async () => {
    const earlier = await closedOrder();
    await operator.call(setBilling, { mode: 'self' });
    const { buyer, documentOf } = await closedOrder();
    await expect(send(documentOf(5, { orderNumbers: [] }))).rejects.toMatchObject({
      statusCode: 409,
    });
    await send(earlier.documentOf(5));
    await operator.call(setBilling, { mode: 'erp' });
    await expect(send(documentOf(5))).rejects.toMatchObject({
      statusCode: 409,
      code: 'billed_by_botica',
    });
    expect([await debtOf(buyer), await debtOf(earlier.buyer)]).toEqual([5000, 5000]);
  });

  test('that is partial frees only its part, and the rest can be closed as unsent', async () => {
    const { buyer, orderNumber, documentOf } = await closedOrder();
    await send(documentOf(2, { partial: true }));
    expect([await heldOf(buyer), await missingOf(buyer)]).toEqual([3000, []]);
    await expect(
      operator.call(cancelAsStaff, { orderNumber, reason: 'No.' }),
    ).rejects.toMatchObject({ code: 'order_invoiced' });
    for (const call of [closeAsUnsent, closeAsUnsent]) await operator.call(call, { orderNumber });
    expect([await debtOf(buyer), await heldOf(buyer), await missingOf(buyer)]).toEqual([
      2000,
      0,
      [3],
    ]);
  });

  test('that is partial may come after the last one', async () => {
    const { buyer, documentOf } = await closedOrder();
    await send(documentOf(1));
    await send(documentOf(3, { partial: true }));
    expect([await debtOf(buyer), await heldOf(buyer), await missingOf(buyer)]).toEqual([
      4000,
      0,
      [1],
    ]);
  });

  test('takes the place of another only once that is credited whole', async () => {
    const { buyer, orderNumber, documentOf } = await closedOrder();
    const [wrong, right] = [documentOf(5), documentOf(4)];
    await send(wrong);
    await expect(send(right)).rejects.toMatchObject({ code: 'already_invoiced' });
    await send(documentOf(5, { type: 'creditNote', invoiceNumber: wrong.number }));
    await send(right);
    expect([await debtOf(buyer), await missingOf(buyer)]).toEqual([4000, [1]]);
    expect((await buyer.call(getOrderDetail, { orderNumber })).invoiceNumbers).toEqual([
      right.number,
    ]);
    expect((await buyer.call(searchGoods)).rowList).toMatchObject([
      { invoiceNumber: right.number, available: 4 },
    ]);
  });

  test('covers several orders, and closes an open one to changes', async () => {
    const { buyer, code, orderNumber, documentOf } = await closedOrder();
    const open = await orderLines(buyer, { [code]: 3 });
    const { warnings } = await send(
      documentOf(9, { orderNumbers: [orderNumber, open.orderNumber] }),
    );
    expect(warnings).toEqual([expect.stringContaining('1 units more')]);
    await expect(buyer.call(cancelOrder, open)).rejects.toMatchObject({ statusCode: 409 });
    await operator.call(runCutoff);
    expect([await debtOf(buyer), await heldOf(buyer), await missingOf(buyer)]).toEqual([
      9000,
      0,
      [],
    ]);
  });

  test('and the dispatch may both tell of a lot, which counts once', async () => {
    const { buyer, code, orderNumber, documentOf } = await closedOrder();
    const { deliveryNumber } = await operator.call(showOrder, { orderNumber });
    const lots = [{ code, lot: 'l1', units: 3 }];
    await operator.call(moveDelivery, {
      deliveryNumber,
      status: 'dispatched',
      lines: [{ code, units: 3 }],
      lots,
    });
    expect([await debtOf(buyer), await heldOf(buyer)]).toEqual([0, 3000]);
    await send(
      documentOf(3, {
        lines: [{ code, units: 3, net: 3000, tax: 0, lots: [{ lot: 'L1', units: 3 }] }],
      }),
    );
    expect((await buyer.call(getDeliveryDetail, { deliveryNumber })).lines).toMatchObject([
      { lots: [{ units: 3 }] },
    ]);
  });
});

describe('a credit note', () => {
  async function approvedReturn({ buyer, code }, invoiceNumber) {
    const { orderNumber } = await buyer.call(createReturn, {
      type: 'missing',
      lines: [{ idProduct: code, invoiceNumber, quantity: 2 }],
    });
    return operator.call(approveReturn, { orderNumber });
  }

  test('is what credits an approved return, once', async () => {
    const order = await closedOrder();
    const { number } = await send(order.documentOf(5));
    const returned = await approvedReturn(order, number);
    expect([
      returned.creditNoteNumber,
      returned.lines[0]!.invoiceNumber,
      await debtOf(order.buyer),
    ]).toEqual([null, number, 5000]);
    const noteOf = () =>
      order.documentOf(2, { type: 'creditNote', returnNumber: returned.orderNumber });
    const note = await send(noteOf());
    expect((await send(noteOf())).warnings).toEqual([expect.stringContaining('already credited')]);
    expect(await debtOf(order.buyer)).toBe(3000);
    expect((await operator.call(showReturn, returned)).creditNoteNumber).toBe(note.number);
    expect((await order.buyer.call(searchGoods)).rowList).toMatchObject([{ available: 3 }]);
  });

  test('posts nothing for a return that Botica has credited', async () => {
    await operator.call(setBilling, { mode: 'self' });
    const order = await closedOrder();
    const { invoiceNumbers } = await operator.call(showOrder, order);
    const { orderNumber: returnNumber } = await approvedReturn(order, invoiceNumbers[0]);
    await operator.call(setBilling, { mode: 'erp' });
    await send(order.documentOf(2, { type: 'creditNote', returnNumber }));
    expect(await debtOf(order.buyer)).toBe(3000);
  });

  test('may come before its invoice, or before its return is decided', async () => {
    const { buyer, code, documentOf } = await closedOrder();
    const invoice = documentOf(5);
    await send(documentOf(1, { type: 'creditNote', invoiceNumber: invoice.number }));
    await send(invoice);
    const lines = [{ idProduct: code, invoiceNumber: invoice.number, quantity: 4 }];
    const { orderNumber } = await buyer.call(createReturn, { type: 'missing', lines });
    await send(documentOf(4, { type: 'creditNote', returnNumber: orderNumber }));
    await operator.call(approveReturn, { orderNumber });
    expect(await debtOf(buyer)).toBe(0);
    expect((await buyer.call(searchGoods)).rowList).toMatchObject([{ available: 0 }]);
  });
});
