/** Today, the search box, and what staff do to customers. */
import { describe, expect, test } from 'vitest';
import { eventConsumer } from '../../server/domains';
import { setCartLine } from '../../src/core/contract/cart';
import { searchEntries, setBilling } from '../../src/core/contract/operator/billing';
import { findAnything, getPulse, getToday } from '../../src/core/contract/operator/console';
import {
  searchCustomers,
  setCreditLimit,
  setCustomerDisabled,
  showCustomer,
  viewAsCustomer,
} from '../../src/core/contract/operator/customers';
import { moveDelivery, runCutoff } from '../../src/core/contract/operator/deliveries';
import { searchAuditTrail } from '../../src/core/contract/operator/operations';
import { recordPayment, reversePayment } from '../../src/core/contract/operator/payments';
import { previewApproval } from '../../src/core/contract/operator/returns';
import { removeStaff } from '../../src/core/contract/operator/staff';
import { listAllUsers, unlockUser } from '../../src/core/contract/operator/users';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { createReturn } from '../../src/core/contract/returns';
import { openTestGateway } from '../support/gateway';
import { invoiceFor, orderLines } from '../support/invoices';
import { addMember } from '../support/staff';

const app = await openTestGateway('empty');
const { gateway, operator, withToken, addBuyer, addProduct } = app;
const staff = await addMember(app, 'Administración', { username: 'marta' });

const lastAudit = async (filters = {}) =>
  (await staff.call(searchAuditTrail, { byOperators: true, ...filters })).rowList[0];

async function invoiced(name?: string) {
  const buyer = await addBuyer(name ? { name } : {});
  const idProduct = await addProduct({ isMedicinal: false });
  const invoice = await invoiceFor(app, buyer, { [idProduct]: 10 });
  const line = { type: 'missing', idProduct, invoiceNumber: invoice.invoiceNumber, quantity: 4 };
  return {
    ...buyer,
    idProduct,
    invoice,
    claim: () => buyer.call(createReturn, { ...line, lines: [line] }),
  };
}

test('Today counts the work that waits, and the pulse tells when it changes', async () => {
  expect(await staff.call(getToday)).toMatchObject({
    hasCustomers: false,
    hasProducts: false,
    cutoffs: [],
    imports: { products: null },
  });
  const { pulse } = await staff.call(getPulse);
  const customer = await invoiced();
  await customer.claim();
  await operator.call(setBilling, { mode: 'erp' });
  const [blocked, waiting] = [await addBuyer(), await addBuyer()];
  for (const buyer of [blocked, waiting]) await orderLines(buyer, { [customer.idProduct]: 1 });
  await staff.call(setCustomerDisabled, { kunnr: blocked.kunnr, disabled: true });
  await operator.call(runCutoff);
  await operator.call(setBilling, { mode: 'self' });
  await staff.call(setCreditLimit, { kunnr: customer.kunnr, creditLimit: 5 });
  await eventConsumer.run(gateway);

  expect(await staff.call(getToday)).toMatchObject({
    cutoffs: [{ orders: 1, total: 1000 }],
    ...{ heldOrders: 1, uninvoicedOrders: 1, deliveriesToDispatch: 2, returnsToDecide: 1 },
    ...{ disabledCustomers: 1, exceededCustomers: 1, mail: { hasServer: false, owed: 0 } },
  });
  expect((await staff.call(searchCustomers, { status: 'exceeded' })).rowList).toMatchObject([
    { kunnr: customer.kunnr, credit: { free: -9995 } },
  ]);
  expect((await staff.call(getPulse)).pulse).not.toBe(pulse);

  await staff.call(recordPayment, {
    kunnr: customer.kunnr,
    amount: 10_000,
    method: 'cash',
    reference: '1',
  });
  await eventConsumer.run(gateway);
  expect((await staff.call(getToday)).exceededCustomers).toBe(0);
});

test('the warehouse sees no debt, and nothing of the webhook', async () => {
  const [{ call }, { kunnr }] = [await addMember(app, 'Depósito'), await invoiced()];
  expect(await call(getToday)).not.toHaveProperty('webhook');
  const shown = await call(showCustomer, { kunnr });
  expect([shown.credit, shown.ageing]).toEqual([undefined, undefined]);
});

test('one box finds a customer, order, delivery, invoice, return, product or lot', async () => {
  const { kunnr, idProduct, invoice, claim } = await invoiced('Farmacia Ñandú');
  const { orderNumber: returnNumber } = await claim();
  await operator.call(moveDelivery, {
    deliveryNumber: invoice.deliveryId,
    status: 'dispatched',
    lots: [{ code: idProduct, lot: 'Ab-12' }],
  });
  const expected = {
    nandu: ['customer', kunnr],
    [Number(kunnr)]: ['customer', kunnr],
    [`N.º ${invoice.orderNumber}`]: ['order', invoice.orderNumber],
    [invoice.deliveryId!]: ['delivery', String(invoice.deliveryId)],
    [invoice.number]: ['invoice', String(invoice.id)],
    [returnNumber]: ['return', returnNumber],
    [idProduct]: ['product', idProduct],
    'ab-12': ['lot', idProduct],
  };
  for (const [searchText, [kind, id]] of Object.entries(expected)) {
    expect((await staff.call(findAnything, { searchText })).rowList, searchText).toContainEqual(
      expect.objectContaining({ kind, id }),
    );
  }
  for (const searchText of ['%', "'; --", '9'.repeat(200), ' ', '\\'])
    await staff.call(findAnything, { searchText });
});

describe('a customer', () => {
  test("has its limit changed on record, and a second editor does not undo the first's change", async () => {
    const { kunnr } = await addBuyer();
    const { version } = await staff.call(showCustomer, { kunnr });
    const set = (creditLimit: number) =>
      staff.call(setCreditLimit, { kunnr, creditLimit, version, reason: 'Aval' });
    await set(1234.5);
    await set(1234.5);
    await expect(set(99)).rejects.toMatchObject({ code: 'stale_version' });
    await expect(staff.call(setCreditLimit, { kunnr, creditLimit: 0.001 })).rejects.toThrow(
      'hasta dos decimales',
    );
    expect((await staff.call(searchAuditTrail, { kunnr, actor: 'MARTA' })).rowList).toMatchObject([
      {
        actor: { kind: 'staff', name: 'marta' },
        reason: 'Aval',
        changes: [{ field: 'creditLimit', before: '10000000', after: '1234.5' }],
      },
    ]);
  });

  test('has a payment recorded and reversed, each with the debt before and after', async () => {
    const { kunnr } = await invoiced();
    const { documentNumber: receiptNumber } = await staff.call(recordPayment, {
      kunnr,
      amount: 4000,
      method: 'cheque',
      reference: '77',
    });
    expect((await lastAudit())!.changes).toEqual([
      { field: 'debt', before: '10000', after: '6000' },
    ]);
    expect((await staff.call(showCustomer, { kunnr })).ageing![0]).toMatchObject({
      name: 'A vencer',
      amount: 6000,
    });
    await staff.call(reversePayment, { receiptNumber, reason: 'Rechazado' });
    expect(await lastAudit()).toMatchObject({
      reason: 'Rechazado',
      changes: [{ before: '6000', after: '10000' }],
    });
    expect((await staff.call(searchEntries, { kunnr })).rowList).toMatchObject([
      { kind: 'debitNote' },
      { amount: -4000, receipt: { isReversed: true } },
      { kind: 'invoice', balance: 10_000 },
    ]);
  });

  test('has a locked user unlocked', async () => {
    const { kunnr, username } = await addBuyer();
    for (let count = 0; count < 5; count++)
      await app.signIn(username, 'wrong').catch(() => undefined);
    await expect(app.signIn(username)).rejects.toMatchObject({ statusCode: 429 });
    expect((await staff.call(listAllUsers, { kunnr })).rowList).toMatchObject([{ isLocked: true }]);
    await staff.call(unlockUser, { username });
    await expect(app.signIn(username)).resolves.toHaveProperty('token');
  });

  test("is seen through a token that only reads, opens nothing of the operator's, and ends with its member", async () => {
    const [member, { kunnr, idProduct }] = [
      await addMember(app, 'Atención al cliente'),
      await invoiced(),
    ];
    const view = withToken((await member.call(viewAsCustomer, { kunnr })).access_token);
    expect((await view.call(searchOrders)).totalRows).toBe(1);
    await expect(view.call(setCartLine, { idProduct, quantity: 1 })).rejects.toMatchObject({
      code: 'read_only',
    });
    await expect(view.call(getToday)).rejects.toMatchObject({ statusCode: 401 });
    expect(await lastAudit({ kunnr })).toMatchObject({
      type: 'impersonation.started',
      actor: { name: member.username },
    });
    await operator.call(removeStaff, { username: member.username });
    await expect(view.call(searchOrders)).rejects.toMatchObject({ statusCode: 401 });
  });
});

test("a return's credit is told before it is approved", async () => {
  const { orderNumber } = await (await invoiced()).claim();
  expect(
    await staff.call(previewApproval, { orderNumber, lines: [{ position: 1, units: 3 }] }),
  ).toEqual({ credit: 3000 });
});
