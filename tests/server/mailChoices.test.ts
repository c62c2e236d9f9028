import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { centres, holidays, users } from '../../server/accounts/tables';
import { remindOfCarts } from '../../server/mail/remindOfCarts';
import { forgetExpiredMail, sendQueuedMail } from '../../server/mail/sendQueuedMail';
import { queuedMails } from '../../server/mail/tables';
import { addDays, dayAt, momentOf } from '../../server/platform/time';
import { emptyCart, setCartLine } from '../../src/core/contract/cart';
import { changeMailChoices, getMailChoices } from '../../src/core/contract/mailChoices';
import { sendFiscalPdf } from '../../src/core/contract/operator/documents';
import { sendOrder } from '../../src/core/contract/orders';
import { getUserSettings } from '../../src/core/contract/userSettings';
import { textOfPdf } from '../support/documents';
import { openRecalls } from '../support/recalls';
import { remindApprovers } from '../../server/approvals/remindApprovers';
import { approvals } from '../../server/orders/tables';
import { rejectOrder } from '../../src/core/contract/approvals';
import { order } from '../support/approvals';

const { mail, app, addProduct, addUser, byErp, invoice, prepared, react } = await openRecalls();
const { db, gateway, operator } = app;
const MINUTE = 60_000;
const ALL = { order: true, invoice: true, cart: true };

/** An owner with an address, who has made these choices. */
async function addReader(choices: object, fields = {}) {
  const buyer = await app.addBuyer(fields);
  const email = `${buyer.kunnr}@example.com`;
  await db.update(users).set({ email }).where(eq(users.username, buyer.kunnr));
  await buyer.call(changeMailChoices, choices);
  return { ...buyer, email };
}

/** Each job runs twice at once, as on two instances of which one has lost its lock. */
async function runJobs() {
  await react();
  for (const job of [remindOfCarts, sendQueuedMail, sendQueuedMail])
    await Promise.all([job.run(gateway), job.run(gateway)]);
}

const textsTo = ({ email }) => mail.mailsTo(email).map(({ text }) => text);
/** The first line of each mail's text, which is its subject. */
const subjectsTo = (reader) =>
  textsTo(reader)
    .map((text) => /text\/plain[^]*?\n\n(.*)/.exec(text)![1])
    .sort();
const pdfIn = (text: string) =>
  Buffer.from(/application\/pdf[^]*?\n\n([^-]*)/.exec(text)![1], 'base64');

test('mail is off at first, is chosen apart from the settings, and only of what the role sees', async () => {
  const owner = await app.addBuyer();
  const settings = await owner.call(getUserSettings);
  expect(await owner.call(getMailChoices)).toEqual({
    email: null,
    hasMailServer: true,
    choices: { order: false, invoice: false, cart: false },
  });
  await owner.call(changeMailChoices, { order: true, cart: true });
  const { choices } = await owner.call(changeMailChoices, { order: true, cart: false });
  expect(choices).toEqual({ order: true, invoice: false, cart: false });
  expect(await owner.call(getUserSettings)).toEqual(settings);

  const buyer = await addUser(owner.kunnr, 'Comprador');
  for (const refused of [{ order: true, invoice: true }, { branches: true }])
    await expect(buyer.call(changeMailChoices, refused)).rejects.toMatchObject({ statusCode: 403 });
  expect((await buyer.call(getMailChoices)).choices).toEqual({ order: false, cart: false });
});

test('an order, its faltas and its invoice reach only those who asked, once, after an outage', async () => {
  const head = await addReader(ALL);
  const branch = await addReader(ALL, { parentKunnr: head.kunnr, name: 'Sur <b>\r\nBcc: x@y.z' });
  const sibling = await addReader(ALL, { parentKunnr: head.kunnr });
  const stranger = await addReader(ALL);
  await head.call(changeMailChoices, { branches: true });
  const atHead = await addUser(head.kunnr, 'Comprador');
  const [late, regretful, demoted, removed] = [
    await addUser(branch.kunnr, 'Consulta'),
    await addUser(branch.kunnr, 'Comprador'),
    await addUser(branch.kunnr, 'Administrativo'),
    await addUser(branch.kunnr, 'Titular'),
  ];
  for (const user of [atHead, regretful, removed])
    await user.call(changeMailChoices, { order: true });
  await demoted.call(changeMailChoices, { invoice: true });

  const scarce = await addProduct({ name: 'JARABE <img src=x>', stock: 2 });
  await branch.call(setCartLine, { idProduct: scarce, quantity: 5 });
  const { orderNumber, move } = await prepared(branch, await addProduct({ name: 'GASA' }), 3);
  await late.call(changeMailChoices, { order: true, invoice: true });
  mail.state.down = true;
  await runJobs();
  mail.state.down = false;
  expect([textsTo(branch), mail.state.refusals]).toEqual([[], 7]);

  await regretful.call(changeMailChoices, { order: false });
  await db.update(users).set({ role: 'Comprador' }).where(eq(users.username, demoted.username));
  await db.update(users).set({ removedAt: new Date() }).where(eq(users.username, removed.username));
  for (const wait of [MINUTE, 2 * MINUTE]) {
    app.advance(wait);
    await runJobs();
  }
  for (const reader of [head, branch])
    expect(subjectsTo(reader)).toEqual([
      'Factura 9000001, por $6.050,00',
      `Recibimos tu pedido N.º ${orderNumber}, con 1 falta`,
    ]);
  const others = [sibling, stranger, atHead, late, regretful, demoted, removed];
  expect(others.flatMap(textsTo)).toEqual([]);

  const order = textsTo(head).find((text) => text.includes('Recibimos tu pedido N.º'))!;
  expect(order).toContain('Faltas\n- JARABE <img src=x>: Faltan 3 de 5. Sin stock.');
  expect(order).toContain('- GASA: 3 unidades · $3.630,00');
  expect(order).toContain(`/records?view=pedidos&number=${orderNumber}&kunnr=${branch.kunnr}`);
  expect(order).toMatch(/Para no recibirlo más.*\nhttp.*\/config\n/);
  expect(order.split('text/html')[1]).not.toMatch(/<img|<b>/);
  expect(order.split('\n\n')[0]).not.toMatch(/^Bcc:/m);
  const billed = textsTo(head).find((text) => text.includes('application/pdf'))!;
  expect(textOfPdf(pdfIn(billed)).join(' ')).toMatch(/9000001.*GASA.*6\.050,00/);

  await move('dispatched', {}, 1);
  await runJobs();
  expect(textsTo(late)).toEqual([expect.stringContaining('Sin enviar\n- GASA: 2 unidades')]);
});

test("the ERP's invoice waits for its fiscal PDF, and its backlog is not mailed", async () => {
  await byErp();
  const [reader, code] = [await addReader({ invoice: true }), await addProduct()];
  for (const age of [4, 30, 200])
    await invoice(reader, code, 1, { issuedOn: addDays(dayAt(new Date()), -age) });
  const [fiscal, bare] = [await invoice(reader, code, 2), await invoice(reader, code, 3)];
  await invoice(reader, code, 1, { type: 'creditNote' });
  await runJobs();
  expect(textsTo(reader)).toEqual([]);

  await operator.call(sendFiscalPdf, { number: fiscal }, { file: '%PDF-1.4 fiscal' });
  app.advance(2 * MINUTE);
  await runJobs();
  expect(subjectsTo(reader)).toEqual([
    `Factura ${fiscal}, por $1.800,00`,
    `Factura ${bare}, por $2.700,00`,
  ]);
  const mailOf = (number: string) => textsTo(reader).find((text) => text.includes(number))!;
  expect(pdfIn(mailOf(fiscal)).toString()).toBe('%PDF-1.4 fiscal');
  expect(mailOf(fiscal)).toContain('La adjuntamos en PDF.');
  expect(mailOf(bare)).toContain('no es el comprobante fiscal');
});

test('a buyer is reminded of a cart once before each cut-off, and never after it or on a holiday', async () => {
  const schedule = { cutoffTimes: ['13:30', '20:00'], weekdays: [0, 1, 2, 3, 4, 5, 6] };
  await db.insert(centres).values({ id: 'SUR', name: 'Sur', ...schedule });
  const [day, holiday] = [1, 2].map((ahead) => addDays(dayAt(new Date()), ahead));
  await db.insert(holidays).values({ day: holiday, name: 'Feriado' });
  const [code, gone] = [await addProduct({ name: 'VENDA' }), await addProduct({ stock: 0 })];
  const withCart = async (idProduct = code, choices = { cart: true }) => {
    const reader = await addReader(choices, { centreId: 'SUR' });
    await reader.call(setCartLine, { idProduct, quantity: 2 });
    return reader;
  };
  const [forgetful, confirms, empties] = [await withCart(), await withCart(), await withCart()];
  const others = [confirms, empties, await withCart(gone), await withCart(code, { cart: false })];
  async function at(when: string, ...times: string[]) {
    for (const time of times) {
      app.setClock(momentOf(when, time).toISOString());
      await runJobs();
    }
    return textsTo(forgetful).length;
  }

  expect(await at(day, '12:59')).toBe(0);
  mail.state.down = true;
  await at(day, '13:01');
  mail.state.down = false;
  await (await app.signIn(confirms.kunnr)).call(sendOrder, { typeOrder: 1 });
  await (await app.signIn(empties.kunnr)).call(emptyCart);
  expect(await at(day, '13:03', '13:15', '13:28', '13:31')).toBe(1);
  expect(textsTo(forgetful)[0]).toMatch(/a las 13:30[^]*\$2\.420,00[^]*- VENDA: 2 unidades/);

  mail.state.down = true;
  await at(day, '19:45');
  mail.state.down = false;
  expect(await at(day, '20:00', '20:05')).toBe(1);
  expect(await at(holiday, '13:15', '19:45')).toBe(1);
  expect(await at(addDays(holiday, 1), '13:15')).toBe(2);
  expect(others.flatMap(textsTo)).toEqual([]);

  app.advance(24 * 60 * MINUTE);
  await forgetExpiredMail.run(gateway);
  expect(await db.$count(queuedMails)).toBe(0);
});

test('owners are mailed of an order that waits, unasked, and again while it still does', async () => {
  const schedule = { cutoffTimes: ['18:00'], weekdays: [0, 1, 2, 3, 4, 5, 6] };
  await db.insert(centres).values({ id: 'OESTE', name: 'Oeste', ...schedule });
  const owner = await addReader({}, { centreId: 'OESTE' });
  const buyer = await addUser(owner.kunnr, 'Comprador');
  await db.update(users).set({ orderLimit: 0 }).where(eq(users.email, buyer.email));
  const product = await app.addProduct();
  const [waiting, rejected] = [
    await order(buyer, { [product]: 1 }),
    await order(buyer, { [product]: 2 }),
  ];
  await owner.call(rejectOrder, { orderNumber: rejected.orderNumber, reason: 'No' });
  await runJobs();
  const about = `El pedido N.º ${waiting.orderNumber}`;
  expect(subjectsTo(owner)).toEqual([`${about} espera tu aprobación`]);
  expect(textsTo(owner)[0]).toContain(`/approvals?number=${waiting.orderNumber}`);

  const [{ remindAt }] = await db
    .select()
    .from(approvals)
    .where(eq(approvals.orderId, Number(waiting.orderNumber)));
  app.advance(Number(remindAt) - Number(gateway.now()));
  await remindApprovers.run(gateway);
  await runJobs();
  expect(subjectsTo(owner)).toEqual([
    `${about} espera tu aprobación`,
    `${about} sigue sin aprobar`,
  ]);
  expect(textsTo(buyer)).toEqual([]);
});
