import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { answerInSandbox } from '../../server/payments/bank/sandboxBank';
import { pollBank } from '../../server/payments/followDebins';
import { debins } from '../../server/payments/tables';
import { addDays, dayAt } from '../../server/platform/time';
import { listOutstanding, listReceipts } from '../../src/core/contract/debt';
import { setBilling } from '../../src/core/contract/operator/billing';
import { sendDocument, sendStatement } from '../../src/core/contract/operator/documents';
import { importFile } from '../../src/core/contract/operator/imports';
import { recordPayment } from '../../src/core/contract/operator/payments';
import { createDebin } from '../../src/core/contract/payments';
import { billByErp, erpDocument, fiscalNumber } from '../support/erp';
import { openTestGateway } from '../support/gateway';
import { addAccount, debtOf } from '../support/money';

const app = await openTestGateway();
const { db, gateway, operator, addBuyer } = app;
await billByErp(app);

const daysAgo = (days: number) => addDays(dayAt(gateway.now()), -days);
const item = (number, balance, type = 'invoice') => ({ type, number, balance });

async function openAccount() {
  const buyer = await addBuyer();
  const { kunnr } = buyer;
  return {
    buyer,
    kunnr,
    async send(net, fields = {}) {
      const lines = [{ description: 'Mercadería', units: 1, net, tax: 0 }];
      return (
        await operator.call(
          sendDocument,
          erpDocument({ kunnr, lines, issuedOn: daysAgo(3), ...fields }),
        )
      ).number;
    },
    async state(items, fields = {}) {
      const statement = {
        asOf: gateway.now().toISOString(),
        customers: [{ kunnr, items }],
        ...fields,
      };
      return (await operator.call(sendStatement, statement)).differences.map(
        ({ number, erp, botica }) => [number, erp, botica],
      );
    },
    pay: (amount, fields = {}) =>
      operator.call(recordPayment, {
        kunnr,
        amount,
        method: 'cash',
        reference: fiscalNumber(),
        onAccount: true,
        ...fields,
      }),
    async open() {
      const { rowList } = await buyer.call(listOutstanding);
      return Object.fromEntries(
        rowList.map(({ documentNumber, balance }) => [documentNumber, balance]),
      );
    },
  };
}

describe('a statement', () => {
  test('lists its differences in a dry run, and then wins by marked adjustments', async () => {
    const [{ send, state, open }, omitted] = [await openAccount(), await openAccount()];
    await omitted.send(70);
    const [kept, paid, unknown] = [await send(100), await send(200), fiscalNumber()];
    const items = [item(kept, 60), item(unknown, 500)];
    const differences = [
      [kept, 60, 100],
      [paid, 0, 200],
      [unknown, 500, 0],
    ];
    expect(await state(items, { dryRun: true })).toEqual(differences);
    expect(await open()).toEqual({ [kept]: 100, [paid]: 200 });
    expect(await state(items)).toEqual(differences);
    expect(await open()).toEqual({ [kept]: 60, [`${unknown} (ajuste)`]: 500 });
    expect(await state(items)).toEqual([]);
    expect(await debtOf(omitted.buyer)).toBe(70);
  });

  test('finds no difference in a credit that the ERP has left unapplied', async () => {
    const { send, state } = await openAccount();
    const [invoice, note] = [await send(100), await send(30, { type: 'creditNote' })];
    expect(await state([item(invoice, 100), item(note, 30, 'creditNote')])).toEqual([]);
  });

  test('leaves later entries alone, and is refused if it is older than the last', async () => {
    const { buyer, send, state, pay } = await openAccount();
    const invoice = await send(100);
    const asOf = gateway.now().toISOString();
    app.advance(60_000);
    await send(50, { issuedOn: daysAgo(0) });
    await pay(20);
    expect(await state([item(invoice, 100)], { asOf })).toEqual([]);
    expect(await debtOf(buyer)).toBe(130);
    await expect(state([], { asOf: daysAgo(1) })).rejects.toMatchObject({
      code: 'older_statement',
    });
    await expect(state([], { asOf: daysAgo(-2) })).rejects.toThrow('has not come yet');
    await expect(state([], { asOf: 'ayer' })).rejects.toThrow('is not a time');
  });

  test('leaves a DEBIN alone until the ERP names it', async () => {
    const { buyer, send, state, pay } = await openAccount();
    const invoice = await send(100);
    await buyer.call(createDebin, { accountId: await addAccount(buyer), amount: 40 });
    const [debin] = await db.select().from(debins).where(eq(debins.kunnr, buyer.kunnr));
    await answerInSandbox(gateway, debin!.reference, 'credited');
    await pollBank.run(gateway);
    expect(await state([item(invoice, 100)])).toEqual([]);

    const [receipt] = (await buyer.call(listReceipts)).rowList;
    const named = {
      receiptNumber: receipt!.documentNumber,
      reference: 'X 0001-00000009',
      method: 'transfer',
    };
    await expect(pay(41, named)).rejects.toMatchObject({ statusCode: 409 });
    for (const repeat of [named, named]) expect((await pay(40, repeat)).debt).toBe(60);
    expect(await state([item(invoice, 60)])).toEqual([]);
  });

  test('is refused while Botica bills', async () => {
    const { state } = await openAccount();
    await operator.call(setBilling, { mode: 'self' });
    await expect(state([item('1', 5)])).rejects.toMatchObject({ statusCode: 409 });
  });
});

describe('a document that comes late', () => {
  test.each(['invoice', 'receipt'])(
    'moves no money that a statement has, the %s first',
    async (first) => {
      const { send, state, pay, open } = await openAccount();
      const number = fiscalNumber();
      await state([item(number, 60)]);
      const steps = [() => send(100, { number }), () => pay(40, { paidOn: daysAgo(2) })];
      for (const step of first === 'invoice' ? steps : steps.reverse()) await step();
      expect(await open()).toEqual({ [number]: 60 });
      expect(await state([item(number, 60)])).toEqual([]);
    },
  );

  test('is posted whole if no statement showed a sign of it', async () => {
    const { buyer, send, state } = await openAccount();
    await state([item(await send(100), 100)]);
    await send(50);
    expect(await debtOf(buyer)).toBe(150);
  });

  test("of the statement's own day is absorbed only by a difference of its amount", async () => {
    const { buyer, send, state } = await openAccount();
    await state([item(await send(100), 70)]);
    for (const net of [5, 30]) await send(net, { type: 'creditNote', issuedOn: daysAgo(0) });
    expect(await debtOf(buyer)).toBe(65);
  });

  test('replaces its entry from the import of debts, and is not imported again', async () => {
    const { kunnr, send, open } = await openAccount();
    const load = (number) =>
      operator.call(
        importFile,
        { kind: 'debts' },
        { file: `Cliente;Tipo;Comprobante;Saldo\n${kunnr};Factura;${number};80` },
      );
    await load('0007-00000001');
    await send(100, { number: 'A 0007-00000001' });
    await send(50, { number: 'A 0007-00000002' });
    expect((await load('7-2')).rejected).toMatchObject([
      { reason: expect.stringContaining('already come from the ERP') },
    ]);
    expect(await open()).toEqual({ 'A 0007-00000001': 80, 'A 0007-00000002': 50 });
  });
});
