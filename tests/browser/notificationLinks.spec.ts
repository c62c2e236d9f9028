/** Every kind of notification, made by its real cause in a branch, and followed by each role. */
import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { addDays, dayAt } from '../../server/platform/time';
import { listLimits, rejectOrder, setLimits } from '../../src/core/contract/approvals';
import { setCartLine } from '../../src/core/contract/cart';
import { getNotifications } from '../../src/core/contract/notifications';
import { setBilling } from '../../src/core/contract/operator/billing';
import { setCustomerDisabled } from '../../src/core/contract/operator/customers';
import { moveDelivery, runCutoff } from '../../src/core/contract/operator/deliveries';
import { sendDocument } from '../../src/core/contract/operator/documents';
import { cancelAsStaff, changeAsStaff } from '../../src/core/contract/operator/orders';
import { recordPayment, reversePayment } from '../../src/core/contract/operator/payments';
import { liftRecall, startRecall } from '../../src/core/contract/operator/recalls';
import { approveReturn } from '../../src/core/contract/operator/returns';
import { setCustomerTerms } from '../../src/core/contract/operator/paymentRules';
import { inviteAsOperator } from '../../src/core/contract/operator/users';
import { getOrderDetail } from '../../src/core/contract/orderHistory';
import { resetPassword } from '../../src/core/contract/passwords';
import { createDebin } from '../../src/core/contract/payments';
import { createReturn, searchGoods } from '../../src/core/contract/returns';
import { listUsers, updateUser } from '../../src/core/contract/users';
import { order } from '../support/approvals';
import { serveGateway, watchFaults } from '../support/browser';
import { clientOf, overHttp, type Client } from '../support/client';
import { load, operatorOf } from '../support/distributor';
import { orderLines } from '../support/invoices';
import { addAccount } from '../support/money';
import { madeUpBarcode } from '../support/orderFiles';
import { heading, openPortal, settled } from '../support/portal';

const gateway = serveGateway();
const [HEAD, kunnr] = ['0000100001', '0000100003'];
const [code, AWAITED] = [madeUpBarcode(831), madeUpBarcode(832)];
const INVOICE = 'A 0003-00000900';

/** Each kind's subject, and what its link shows to a reader who may see it. */
const KINDS: [subject: RegExp, shown: RegExp][] = [
  [/^Recibimos tu pedido/, /Pedido N.º/],
  [/^La droguería modificó/, /Pedido N.º/],
  [/^La droguería canceló/, /Pedido N.º/],
  [/quedó retenido$/, /Pedido N.º/],
  [/^Faltaron unidades/, /Pedido N.º/],
  [/^Estamos preparando/, /AVISEX|Pedidos/],
  [/está en camino$/, /AVISEX|Pedidos/],
  [/^Factura A/, /Factura N.º A 0003-00000900/],
  [/^Tu solicitud/, /Devolución N.º/],
  [/^Recibimos tu pago/, /Pagos/],
  [/^Anulamos el recibo/, /Pagos/],
  [/^Tu DEBIN/, /Rechazado/],
  [/por deuda vencida$/, /Pagos/],
  [/^Retiro de mercado/, /Retiros de mercado/],
  [/^Quedó sin efecto/, /Retiros de mercado/],
  [/^Se sumó/, /Administrativa/],
  [/^Cambió el email/, /Administrativa/],
  [/espera tu aprobación$/, /Pedido N.º/],
  [/^Se rechazó el pedido/, /Rechazado/],
  [/^Volvió a haber stock/, /Recordatorio/],
];

const inboxOf = async (user: Client) =>
  (await user.call(getNotifications, { page: 0, size: 100 })).result.filter(
    ({ branchName }) => branchName === 'Del Parque Estación',
  );

async function addUser(username: string, at: string, lastname: string) {
  const person = { username, email: `${username}@example.com`, firstname: 'Ana', lastname };
  const { link } = await operatorOf(gateway).call(inviteAsOperator, {
    ...person,
    kunnr: at,
    role: 'Administrativo',
  });
  const token = new URLSearchParams(new URL(link).hash.slice(1)).get('token');
  const passwords = { password: DEMO_PASSWORD, confirmPassword: DEMO_PASSWORD };
  await clientOf(overHttp(gateway.address)).call(resetPassword, { token, ...passwords });
}

async function liveAnOrder(branch: Client) {
  const { call } = operatorOf(gateway);
  const reason = 'Prueba';
  await call(cancelAsStaff, { ...(await orderLines(branch, { [code]: 1 })), reason });
  const { orderNumber } = await orderLines(branch, { [code]: 6 });
  await call(changeAsStaff, { orderNumber, reason, lines: [{ code, quantity: 5 }] });
  for (const disabled of [true, false]) {
    await call(setCustomerDisabled, { kunnr, disabled });
    await call(runCutoff);
  }
  const { deliveryNumber } = await branch.call(getOrderDetail, { orderNumber });
  await call(moveDelivery, { deliveryNumber, status: 'dispatched', lines: [{ code, units: 4 }] });
  await call(sendDocument, {
    ...{ type: 'invoice', number: INVOICE, kunnr, orderNumbers: [orderNumber], total: 4000 },
    issuedOn: dayAt(new Date()),
    lines: [{ code, units: 4, net: 4000, tax: 0, lots: [{ lot: 'L1', units: 4 }] }],
  });
}

async function rejectAnOrder(owner: Client) {
  const buyer = await gateway.signIn('comprador');
  const { id } = (await owner.call(listLimits)).rowList.find(({ role }) => role === 'Comprador')!;
  await owner.call(setLimits, { id, orderLimit: 0, monthLimit: null });
  const { orderNumber } = await order(buyer, { [code]: 1 }, kunnr);
  await owner.call(rejectOrder, { orderNumber, reason: 'Prueba' });
}

async function moveMoney(branch: Client) {
  const { call } = operatorOf(gateway);
  const [goods] = (await branch.call(searchGoods, { invoiceNumber: INVOICE })).rowList;
  const lines = [{ idProduct: goods!.idProduct, invoiceNumber: INVOICE, lot: 'L1', quantity: 1 }];
  const asked = await branch.call(createReturn, {
    type: 'commodities',
    remittanceNumber: 'R1',
    lines,
  });
  await call(approveReturn, { orderNumber: asked.orderNumber });
  const paid = await call(recordPayment, { kunnr, amount: 10, method: 'cash', reference: '1' });
  await call(reversePayment, { receiptNumber: paid.documentNumber, reason: 'Error de carga.' });
  await branch.call(createDebin, {
    accountId: await addAccount(branch, '30999000017'),
    amount: 10,
  });
}

async function fallOverdue() {
  const { call } = operatorOf(gateway);
  await call(sendDocument, {
    ...{ type: 'debitNote', number: 'A 0003-00000007', kunnr, total: 50 },
    issuedOn: addDays(dayAt(new Date()), -60),
    lines: [{ code, units: 1, net: 50, tax: 0 }],
  });
  await call(setCustomerTerms, { kunnr, overdueDays: 0 });
}

test.beforeAll(async ({ browser }) => {
  test.setTimeout(150_000);
  const { call } = operatorOf(gateway);
  await load(
    gateway,
    'products',
    `ean;nombre;pvp;stock\n${code};AVISEX;1000;500\n${AWAITED};ESPEREX;1000;0`,
  );
  await call(runCutoff);
  await call(setBilling, { mode: 'erp' });
  await addUser('administrativa', HEAD, 'Central');
  const owner = await gateway.signIn('titular');
  const branch: Client = {
    ...owner,
    call: (endpoint, input) => owner.call(endpoint, { ...input, kunnr }),
  };
  await liveAnOrder(branch);
  await rejectAnOrder(owner);
  await moveMoney(branch);
  await fallOverdue();
  await call(liftRecall, await call(startRecall, { code, lot: 'L1' }));
  await branch.call(setCartLine, { idProduct: AWAITED, quantity: 1 });
  await load(gateway, 'stock', `ean;stock\n${AWAITED};9`);

  await addUser('mostrador', kunnr, 'Administrativa');
  const { rowList } = await owner.call(listUsers, { pageSetting: { PageIndex: 1, PageSize: 50 } });
  const user = rowList.find(({ userName }) => userName === 'mostrador')!;
  const edit = { email: 'otra@example.com', idDocument: '30123456', phoneNumber: '1155550100' };
  await owner.call(updateUser, { ...user, ...edit, userId: user.id });

  const bank = await browser.newPage();
  await bank.goto(`${gateway.address}/demo/`);
  await bank.getByRole('button', { name: 'Rechazar los DEBIN' }).click();
  await expect(async () => {
    const subjects = (await inboxOf(owner)).map(({ subject }) => subject);
    expect(KINDS.filter(([kind]) => !subjects.some((subject) => kind.test(subject)))).toEqual([]);
  }).toPass({ timeout: 40_000 });
  await bank.close();
});

test('every kind that the gateway makes is listed here', () => {
  const folder = 'server/notifications';
  const sources = readdirSync(folder).filter((name) => name.endsWith('.ts'));
  const made = sources.flatMap(
    (name) => readFileSync(`${folder}/${name}`, 'utf8').match(/^ {2}notifies\(/gm) ?? [],
  );
  // A job, and no event, tells of stock that is back. An approval's reminder waits for a cut-off, and has its first notice's link.
  const [byJob, reminders] = [1, 1];
  expect(KINDS).toHaveLength(made.length + byJob - reminders);
});

for (const [username, kinds] of Object.entries({
  titular: 20,
  administrativa: 16,
  consulta: 11,
  comprador: 11,
})) {
  test(`${username} reaches, from the head office, what each of a branch's notices is about`, async ({
    page,
  }) => {
    test.slow();
    const faults = watchFaults(page);
    const inbox = await inboxOf(await gateway.signIn(username));
    const received = KINDS.flatMap(([kind, shown]) => {
      const notice = inbox.find(({ subject }) => kind.test(subject));
      return notice ? [{ ...notice, shown }] : [];
    });
    expect(received).toHaveLength(kinds);
    await openPortal(page, gateway, '/home', username);
    for (const { id, subject, shown } of received) {
      await test.step(subject, async () => {
        await page.goto(`${gateway.address}/notifications/${id}?kunnr=${HEAD}`);
        await page.getByRole('link', { name: 'Ver el detalle' }).click();
        await expect(page.getByRole('banner').getByLabel('Sucursal')).toHaveValue(kunnr);
        await expect(page.getByText(shown).first()).toBeVisible();
        await settled(page);
        await expect(heading(page)).not.toHaveText(/Notificaci|permiso|No encontr/);
        await expect(page.getByText(/no tiene permiso|No encontramos/)).toHaveCount(0);
      });
    }
    expect(faults).toEqual([]);
  });
}
