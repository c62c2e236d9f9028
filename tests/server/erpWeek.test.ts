import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answerInSandbox } from '../../server/payments/bank/sandboxBank';
import { pollBank } from '../../server/payments/followDebins';
import { debins } from '../../server/payments/tables';
import { listMissing } from '../../src/core/contract/cartExtras';
import { getInvoiceDetail, getInvoicePdf } from '../../src/core/contract/invoiceHistory';
import { importFile } from '../../src/core/contract/operator/imports';
import { createKey } from '../../src/core/contract/operator/keys';
import { changeOrder } from '../../src/core/contract/orderChanges';
import { createDebin, getPayable } from '../../src/core/contract/payments';
import { createReturn } from '../../src/core/contract/returns';
import { searchProducts } from '../../src/core/contract/search';
import { openTestGateway } from '../support/gateway';
import { orderLines } from '../support/invoices';
import { addAccount } from '../support/money';

const app = await openTestGateway('empty');
const { db, gateway, http, operator } = app;
// The sandbox bank, without the demo's data.
gateway.config.demo = true;

const WEEK = readFileSync('docs/erp.md', 'utf8').split('\n## One week')[1]!.split('\n## ')[0]!;
const DAYS = WEEK.split('\n### ').slice(1);

/** Makes the calls that a day of the guide gives, and checks the answers that it shows. */
async function follow(day: string, key: string) {
  const calls = [...day.matchAll(/```http\n(.*?)\n```/gs)].flatMap(([, block]) =>
    block!.split('\n\n'),
  );
  expect(calls).not.toEqual([]);
  for (const call of calls) {
    const [, method, url, payload, shown = '{}'] = /^(\w+) (\S+)\n?(.*?)(?:\n?→ (.*))?$/s.exec(
      call,
    )!;
    const type = payload!.startsWith('{') ? { 'content-type': 'application/json' } : {};
    const reply = await http.inject({
      method,
      url,
      payload: payload || undefined,
      headers: { authorization: `Bearer ${key}`, ...type },
    });
    expect(reply.statusCode, `${call}\n${reply.body}`).toBe(200);
    expect(reply.json(), call).toMatchObject(JSON.parse(shown));
  }
}

test("the guide's week leaves the pharmacy with the ERP's invoice and debt", async () => {
  const load = (kind, file) => operator.call(importFile, { kind }, { file });
  app.setClock('2026-07-06T13:00:00Z');
  await load(
    'products',
    'Codigo;Producto;Laboratorio;Precio;IVA\nIBU400;IBUPROFENO 400 mg;Ceibal;1000;0',
  );
  const kunnr = await app.addPharmacy({ kunnr: '0000001001' });
  const { key } = await operator.call(createKey, { name: 'erp' });
  const invoiceNumber = 'A 0003-00000201';
  let buyer, idProduct;

  const pharmacyActs = {
    async Tuesday() {
      idProduct = (await buyer.call(searchProducts, { searchText: 'ibuprofeno' })).rowList[0].id;
      const { orderNumber } = await orderLines(buyer, { [idProduct]: 5 });
      await buyer.call(changeOrder, { orderNumber, lines: [{ idProduct, quantity: 4 }] });
    },
    async Thursday() {
      await buyer.call(createReturn, {
        type: 'missing',
        lines: [{ idProduct, invoiceNumber, quantity: 1 }],
      });
      await buyer.call(createDebin, { accountId: await addAccount(buyer), amount: 1000 });
      const [debin] = await db.select().from(debins);
      await answerInSandbox(gateway, debin!.reference, 'credited');
      await pollBank.run(gateway);
    },
  };
  for (const day of DAYS) {
    buyer = await app.signIn(kunnr);
    await pharmacyActs[day.split(':')[0]!]?.();
    await follow(day, key);
    app.advance(86_400_000);
  }

  buyer = await app.signIn(kunnr);
  expect((await buyer.call(getPayable)).documents).toMatchObject([
    { documentNumber: 'A 0003-00000230 (ajuste)', balance: 500 },
    { documentNumber: invoiceNumber, balance: 1045 },
  ]);
  expect((await buyer.call(getInvoiceDetail, { invoiceNumber })).lines).toMatchObject([
    { units: 3, lot: 'L2601, L2602' },
  ]);
  expect(String((await buyer.call(getInvoicePdf, { invoiceNumber })).bytes)).toContain(
    "the file's bytes",
  );
  expect((await buyer.call(listMissing)).rowList).toMatchObject([{ missing: 1 }]);
  expect(await app.stockOf(idProduct)).toBe(6);
});
