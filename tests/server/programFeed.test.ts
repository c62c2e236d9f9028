import { expect, test } from 'vitest';
import { storeInvoice } from '../../server/invoices/storeInvoice';
import { setBilling } from '../../src/core/contract/operator/billing';
import { moveDelivery, runCutoff } from '../../src/core/contract/operator/deliveries';
import { sendDocument } from '../../src/core/contract/operator/documents';
import { cancelAsStaff } from '../../src/core/contract/operator/orders';
import { approveReturn } from '../../src/core/contract/operator/returns';
import { readFeed } from '../../src/core/contract/programFeed';
import { findOrderByReference, orderByReference } from '../../src/core/contract/programOrders';
import { createReturn } from '../../src/core/contract/returns';
import { erpDocument } from '../support/erp';
import { openTestGateway } from '../support/gateway';
import { addProgram, linesOf, refusalOf } from '../support/programs';
import { onPostgres } from '../support/templates';

const app = await openTestGateway('empty');
const { db, operator, addBuyer, addProduct } = app;

/** A pharmacy whose order of ten units has closed, and its program, which reads an entry at a time. */
async function afterCutoff(mode: string) {
  await operator.call(setBilling, { mode });
  const owner = await addBuyer();
  const program = await addProgram(app, owner);
  const code = await addProduct({ isMedicinal: false });
  const { orderNumber } = await program.call(orderByReference, {
    reference: 'r1',
    lines: linesOf([code, 10]),
  });
  await operator.call(runCutoff);
  let after: string | undefined;
  async function news() {
    const records = [];
    for (let hasMore = true; hasMore;) {
      const page = await program.call(readFeed, { after, take: 1 });
      records.push(...page.entries.map((entry) => entry.delivery ?? entry.document));
      ({ cursor: after, hasMore } = page);
    }
    return records;
  }
  return { owner, program, code, orderNumber, kunnr: owner.kunnr, news };
}

test("tells of Botica's documents, and again of whatever changes", async () => {
  const { owner, program, code, orderNumber, kunnr, news } = await afterCutoff('self');
  const orders = [{ orderNumber, reference: 'r1' }];
  const [{ deliveryNumber, ...delivery }, invoice] = await news();
  expect(delivery).toMatchObject({
    status: 'preparing',
    orders,
    lines: [{ idProduct: code, units: 10, lots: [] }],
  });
  expect(invoice).toMatchObject({
    type: 'invoice',
    orders,
    total: 10_000,
    lines: [{ units: 10, net: 10_000 }],
  });
  expect(await news()).toEqual([]);

  const move = (status, more = {}) =>
    operator.call(moveDelivery, { deliveryNumber, status, ...more });
  await move('dispatched', { lines: [{ code, units: 8 }] });
  expect(await news()).toMatchObject([
    { status: 'dispatched', lines: [{ units: 8, unsent: 2 }] },
    { type: 'creditNote', invoiceNumber: invoice.number, total: 2000 },
  ]);
  expect((await program.call(findOrderByReference, { reference: 'r1' })).lines).toMatchObject([
    { confirmed: 10, unsent: 2 },
  ]);

  await move('delivered', { lots: [{ code, lot: 'L1', expiresOn: '2031-01-31' }] });
  const lots = [{ lot: 'L1', expiresOn: '2031-01-31', units: 8 }];
  expect(await news()).toMatchObject([
    { status: 'delivered', lines: [{ lots }] },
    { number: invoice.number, lines: [{ lots }] },
    { type: 'creditNote' },
  ]);

  const line = {
    type: 'commodities',
    idProduct: code,
    invoiceNumber: invoice.number,
    lot: 'L1',
    quantity: 3,
  };
  const { orderNumber: returnNumber } = await owner.call(createReturn, {
    ...line,
    remittanceNumber: 'R1',
    lines: [line],
  });
  expect(await news()).toEqual([]);
  await operator.call(approveReturn, { orderNumber: returnNumber });
  expect(await news()).toMatchObject([
    {
      type: 'creditNote',
      returnNumber,
      total: 3000,
      isCopy: false,
      lines: [{ units: 3, total: 3000 }],
    },
  ]);
  await operator.call(
    sendDocument,
    erpDocument({ type: 'creditNote', kunnr, returnNumber, lines: [[code, 3, 3000]] }),
  );
  expect(await news()).toMatchObject([{ returnNumber, isCopy: true }]);
  // From the start, each record comes once.
  expect((await program.call(readFeed)).entries).toHaveLength(5);
});

test("tells of an ERP's invoice with its lots, of its replacement, and of a cancelled delivery", async () => {
  const { code, orderNumber, kunnr, news } = await afterCutoff('erp');
  expect(await news()).toMatchObject([{ status: 'preparing' }]);
  const send = async (fields) =>
    (await operator.call(sendDocument, erpDocument({ kunnr, ...fields }))).number;
  const lots = [{ lot: 'A', units: 7, serials: ['S1'] }];
  const billing = {
    orderNumbers: [orderNumber],
    lines: [{ code, units: 7, net: 7000, tax: 0, lots }],
  };
  const number = await send({ ...billing, otherTaxes: [{ name: 'IIBB', amount: 10.5 }] });
  const recordsOf = async () =>
    (await news()).sort((one, other) => (one.number ?? '').localeCompare(other.number ?? ''));
  expect(await recordsOf()).toMatchObject([
    { lines: [{ units: 7, unsent: 3, lots }] },
    { number, total: 7010.5, otherTaxes: [{ amount: 10.5 }], lines: [{ lots }] },
  ]);
  await send({ type: 'creditNote', invoiceNumber: number, lines: [[code, 7, 7010.5]] });
  await send(billing);
  expect(await recordsOf()).toMatchObject([
    {},
    { number, isReplaced: true },
    { type: 'creditNote' },
    { isReplaced: false },
  ]);

  const other = await afterCutoff('erp');
  await other.news();
  await operator.call(cancelAsStaff, { orderNumber: other.orderNumber, reason: 'Error' });
  expect(await other.news()).toMatchObject([{ status: 'cancelled', lines: [] }]);
});

test('refuses a cursor that would skip entries', async () => {
  const { owner, program, kunnr } = await afterCutoff('self');
  const branch = await addBuyer({ parentKunnr: kunnr });
  const { cursor, endCursor } = await owner.call(readFeed, { take: 1 });
  expect((await program.call(readFeed, { after: endCursor })).entries).toEqual([]);
  expect((await program.call(readFeed, { kunnr: branch.kunnr })).entries).toEqual([]);
  for (const input of [
    { after: cursor, kunnr: branch.kunnr },
    { after: `${endCursor}0` },
    { after: '1' },
  ])
    expect(await refusalOf(program.call(readFeed, input))).toBe('400 bad_cursor');
});

test.skipIf(!onPostgres)(
  'does not skip a document that commits after a later one was read',
  async () => {
    const { code, kunnr, news } = await afterCutoff('erp');
    await news();
    await db.transaction(async (tx) => {
      const head = { kunnr, number: 'EARLY', issuedAt: new Date(0), dueOn: '2030-01-01' };
      await storeInvoice(tx, { head, lines: [], orders: [] });
      const { number } = await operator.call(
        sendDocument,
        erpDocument({ kunnr, lines: [[code, 1, 5]] }),
      );
      expect(await news()).toMatchObject([{ number }]);
    });
    expect(await news()).toMatchObject([{ number: 'EARLY' }]);
  },
);
