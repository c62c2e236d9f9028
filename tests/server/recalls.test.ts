import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { startSession } from '../../server/accounts/sessions';
import { users } from '../../server/accounts/tables';
import { issueTokens } from '../../server/accounts/tokens';
import { sendRecallMail } from '../../server/recalls/mail';
import { liftRecall, listRecalls, showRecall } from '../../src/core/contract/operator/recalls';
import { answerRecall, countRecalls, getRecalls } from '../../src/core/contract/recalls';
import { openRecalls } from '../support/recalls';

const {
  mail,
  app,
  addProduct,
  byErp,
  recall,
  noticeOf,
  toldTo,
  prepared,
  shipped,
  invoice,
  answered,
  addUser,
} = await openRecalls();
const { db, gateway, operator, addBuyer } = app;
const DAY = 86_400_000;

test('a recall reaches who received the lot, in any case, and tells nobody twice', async () => {
  const [one, other, waiting, code] = [
    await addBuyer(),
    await addBuyer(),
    await addBuyer(),
    await addProduct({ gtin: '07795312020763' }),
  ];
  await shipped(one, code, { l1: 2, L2: 1 });
  await shipped(one, code, { L1: 3 });
  await shipped(other, code, { L2: 4 });
  await shipped(other, await addProduct(), { L1: 4 });
  await (await prepared(waiting, code, 1)).move('preparing', { L1: 1 });

  const both = await Promise.all([
    recall('7795312020763', ' L1 ', 'Disposición 1/26'),
    recall(code, 'l1', 'Disposición 1/26'),
  ]);
  expect(both.map(({ repeated }) => repeated).sort()).toEqual([false, true]);
  for (const { recipients } of both)
    expect(recipients).toMatchObject([{ kunnr: one.kunnr, units: 5, acknowledgedBy: null }]);
  expect(await toldTo(one)).toMatchObject([
    { body: expect.stringMatching(/5 unidades[^]*Disposición 1\/26/) },
  ]);
  expect([await toldTo(other), await toldTo(waiting)]).toEqual([[], []]);
  expect(await one.call(countRecalls)).toEqual({ total: 1, unanswered: 1 });
  const { recallNumber } = both[0];
  await expect(other.call(answerRecall, { recallNumber, units: 0 })).rejects.toMatchObject({
    statusCode: 404,
  });
  expect((await operator.call(listRecalls)).rowList[0]).toMatchObject({
    recallNumber,
    units: 5,
    notified: 1,
  });
});

test('bad input is refused with its cause', async () => {
  await expect(recall('NADA')).rejects.toThrow('No product has the code NADA');
  await expect(recall(await addProduct(), ' ')).rejects.toThrow('Give the lot');
  const twins = [
    await addProduct({ gtin: '07790000000010' }),
    await addProduct({ gtin: '07790000000010' }),
  ];
  await expect(recall('7790000000010')).rejects.toThrow('Several products');
  expect((await recall(twins[0]!)).recipients).toEqual([]);
  await expect(operator.call(liftRecall, { recallNumber: 'x' })).rejects.toThrow(
    'There is no recall x',
  );
});

test('a recalled lot is not dispatched, and what has left still moves on', async () => {
  const [buyer, code] = [await addBuyer(), await addProduct()];
  const gone = await shipped(buyer, code, { L1: 2 });
  const [named, picked, short] = [
    await prepared(buyer, code, 2),
    await prepared(await addBuyer(), code, 2),
    await prepared(await addBuyer(), code, 2),
  ];
  for (const order of [picked, short]) await order.move('preparing', { l1: 2 });
  await recall(code);

  const refusal = {
    statusCode: 409,
    code: 'lot_recalled',
    message: expect.stringMatching(/lot L1 of PRUEBA/i),
  };
  for (const status of ['preparing', 'dispatched', 'delivered'])
    await expect(named.move(status, { L2: 1, l1: 1 })).rejects.toMatchObject(refusal);
  for (const status of ['dispatched', 'delivered'])
    await expect(picked.move(status)).rejects.toMatchObject(refusal);
  await picked.move('dispatched', { L2: 2 });
  await short.move('dispatched', {}, 0);
  await gone.move('dispatched', { L1: 2 });
  await gone.move('delivered');
  expect((await recall(code)).recipients).toMatchObject([{ kunnr: buyer.kunnr, units: 2 }]);
  expect(await toldTo(buyer)).toHaveLength(1);
});

test('a dispatch that races the recall is either refused or found', async () => {
  const code = await addProduct();
  const waiting = [];
  for (let count = 0; count < 4; count++) waiting.push(await prepared(await addBuyer(), code, 1));
  const moves = Promise.allSettled(waiting.map((order) => order.move('dispatched', { L1: 1 })));
  const [{ recipients }, outcomes] = await Promise.all([recall(code), moves]);
  expect(recipients).toHaveLength(outcomes.filter(({ status }) => status === 'fulfilled').length);
});

test('a lot that nobody received is blocked until it is lifted', async () => {
  const [buyer, code] = [await addBuyer(), await addProduct()];
  await shipped(buyer, code, { L01: 1 });
  const { recallNumber, ...report } = await recall(code);
  expect(report).toMatchObject({ recipients: [], otherLots: ['L01'] });
  const order = await prepared(buyer, code, 2);
  await expect(order.move('dispatched', { L1: 2 })).rejects.toMatchObject({ statusCode: 409 });
  await operator.call(liftRecall, { recallNumber });
  await order.move('dispatched', { L1: 2 });

  const again = await recall(code);
  expect(again).toMatchObject({ repeated: false, units: 2 });
  const lift = () => operator.call(liftRecall, { recallNumber: again.recallNumber });
  expect(await lift()).toEqual(await lift());
  expect((await toldTo(buyer)).map(({ subject }) => subject)).toEqual([
    expect.stringContaining('sin efecto'),
    expect.stringContaining('Retiro de mercado'),
  ]);
  expect(await buyer.call(countRecalls)).toEqual({ total: 1, unanswered: 0 });
  await expect(answered(buyer, again.recallNumber, 1)).rejects.toMatchObject({
    code: 'recall_lifted',
  });
});

test('every role is told, and only who may return answers, for a branch too', async () => {
  const [head, code] = [await addBuyer(), await addProduct()];
  const branch = await addBuyer({ parentKunnr: head.kunnr, name: 'Sucursal Norte' });
  const sibling = await addBuyer({ parentKunnr: head.kunnr });
  const clerk = await addUser(branch.kunnr, 'Comprador');
  const [manager, reader] = [
    await addUser(head.kunnr, 'Administrativo'),
    await addUser(head.kunnr, 'Consulta'),
  ];
  const agent = await addUser(branch.kunnr, 'Titular', { representative: true });
  await shipped(head, code, { L1: 2 }, branch.kunnr);
  const { recallNumber } = await recall(code);
  expect(await toldTo(clerk)).toHaveLength(1);
  expect(await toldTo(reader)).toMatchObject([{ branchName: 'Sucursal Norte' }]);
  expect([await toldTo(sibling), (await sibling.call(getRecalls)).rowList]).toEqual([[], []]);
  await sendRecallMail.run(gateway);
  expect([clerk, manager, reader, agent].map(({ email }) => mail.mailsTo(email).length)).toEqual([
    1, 1, 0, 0,
  ]);

  const [owner] = await db.select().from(users).where(eq(users.username, branch.kunnr));
  const session = await startSession(
    db,
    { userId: owner!.id, impersonator: 'mesa' },
    gateway.now(),
  );
  const impersonator = app.withToken((await issueTokens(gateway, session)).access_token);
  const answer = { recallNumber, kunnr: branch.kunnr, units: 0 };
  for (const user of [clerk, reader, agent, impersonator, sibling])
    await expect(user.call(answerRecall, answer)).rejects.toMatchObject({ statusCode: 403 });
  expect(await noticeOf(impersonator)).toMatchObject({ acknowledgedAt: null });
  expect(await manager.call(answerRecall, answer)).toMatchObject({
    acknowledgedBy: 'Titular Prueba',
    returns: [],
  });
  expect((await recall(code)).recipients).toMatchObject([
    { acknowledgedBy: manager.username, pending: 0 },
  ]);
});

test('mail outlasts a mail server that is down, and goes once', async () => {
  const [buyer, code] = [await addBuyer(), await addProduct()];
  const { email } = await addUser(buyer.kunnr, 'Consulta');
  await shipped(buyer, code, { L1: 1 });
  mail.state.down = true;
  await recall(code, 'L1', '<b>Partículas</b>');
  await sendRecallMail.run(gateway);
  expect((await recall(code)).recipients).toMatchObject([{ mailsSent: 0, mailsOwed: 1 }]);
  mail.state.down = false;
  for (const wait of [30 * DAY, DAY]) {
    app.advance(wait);
    await sendRecallMail.run(gateway);
  }
  expect(mail.mailsTo(email)).toMatchObject([
    {
      link: expect.stringMatching(/\/recalls$/),
      text: expect.stringMatching(/1 unidad de[^]*&(lt|#60);b/),
    },
  ]);
  const { recallNumber, recipients } = await recall(code);
  expect(recipients).toMatchObject([{ mailsSent: 1, mailsOwed: 0 }]);
  await operator.call(liftRecall, { recallNumber });
  await sendRecallMail.run(gateway);
  expect(mail.mailsTo(email)[1]!.text).toContain('sin efecto');
});

test("the ERP's invoices count each unit once, and bring latecomers into the recall", async () => {
  await byErp();
  const [buyer, elsewhere, late, code] = [
    await addBuyer(),
    await addBuyer(),
    await addBuyer(),
    await addProduct(),
  ];
  const { orderNumber } = await shipped(buyer, code, { L1: 3 });
  const unnamed = await prepared(late, code, 2);
  await unnamed.move('dispatched');
  const { recallNumber } = await recall(code);
  await buyer.call(answerRecall, { recallNumber, units: 0 });

  await invoice(buyer, code, 3, { orderNumbers: [orderNumber], lots: { l1: 3 } });
  await invoice(elsewhere, code, 5, { lots: { L1: 4, L2: 1 } });
  await unnamed.move('dispatched', { L1: 2 });
  for (const told of [buyer, elsewhere, late]) expect(await toldTo(told)).toHaveLength(1);
  expect(await operator.call(showRecall, { recallNumber })).toMatchObject({
    acknowledged: 1,
    recipients: [{ units: 3 }, { units: 4 }, { units: 2 }],
  });

  await invoice(buyer, code, 1, { lots: { L1: 1 } });
  expect(await toldTo(buyer)).toHaveLength(2);
  expect(await noticeOf(buyer)).toMatchObject({ units: 4, acknowledgedAt: null });
  expect(await answered(elsewhere, recallNumber, 4)).toMatchObject({ expectedCredit: 3600 });
});

test('an invoiced lot that is still being prepared is not dispatched', async () => {
  await byErp();
  const [buyer, code] = [await addBuyer(), await addProduct()];
  const { orderNumber, move } = await prepared(buyer, code, 2);
  await invoice(buyer, code, 2, { orderNumbers: [orderNumber], lots: { L1: 2 } });
  expect((await recall(code)).units).toBe(2);
  await expect(move('dispatched')).rejects.toThrow("The ERP's invoice names it");
  expect((await move('delivered')).status).toBe('delivered');
});
