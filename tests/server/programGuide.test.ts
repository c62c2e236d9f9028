/** docs/programs.md, followed with curl and with a generated client. */
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { ServedGateway } from '../support/processes';

const run = promisify(execFile);
const gateway = await new ServedGateway().start();
const folder = mkdtempSync(join(tmpdir(), 'botica-program-'));
afterAll(() => gateway.remove().then(() => rmSync(folder, { recursive: true })));

const GUIDE = readFileSync('docs/programs.md', 'utf8');
const blocksOf = (language: string) =>
  [...GUIDE.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))]
    .map(([, block]) => block)
    .join('');

test("the guide's commands print what it shows, and save the invoice", async () => {
  const env = { PATH: process.env.PATH, API: gateway.address };
  const { stdout } = await run('bash', ['-euo', 'pipefail', '-c', blocksOf('sh')], {
    cwd: folder,
    env,
  });
  expect(stdout).toBe(blocksOf('text'));
  expect(readFileSync(join(folder, 'factura.pdf'), 'latin1')).toMatch(/^%PDF/);

  expect((await gateway.run('customer', 'keys', '100001')).stdout).toMatch(
    /^Its keys are on\.\nMi programa {2}quote,order,read {2}last used 20/,
  );
  expect((await gateway.run('customer', 'keys', '100001', 'off')).stdout).toMatch(
    /^Its keys are off\./,
  );
});

test('a client generated from the OpenAPI document does the same', async () => {
  const baseUrl = gateway.address;
  writeFileSync(
    join(folder, 'openapi.json'),
    await (await fetch(`${baseUrl}/openapi.json`)).text(),
  );
  const generator = resolve('node_modules/swagger-typescript-api/dist/cli.mjs');
  await run(process.execPath, [generator, 'generate', '--path', 'openapi.json'], { cwd: folder });
  const { Api } = await import(join(folder, 'Api.ts'));
  const as = (bearer?: string) =>
    new Api({
      baseUrl,
      securityWorker: () => ({ headers: { Authorization: `Bearer ${bearer}` } }),
    });
  const password = 'Botica2026';

  const { data: owner } = await as().identity.requestToken({
    grant_type: 'password',
    client_id: 'botica',
    username: 'vecina',
    password,
  });
  const {
    data: { key },
  } = await as(owner.access_token).userbff.createProgramKey({ name: 'Generado' });
  const { pedidos, historialComprobantes } = as(key);
  const {
    data: { endCursor: after },
  } = await pedidos.readFeed({ take: 1 });

  const lines = [
    { code: '2100072151070', quantity: 6 },
    { code: '2900071021837', quantity: 2 },
  ];
  const { data: quote } = await pedidos.quoteLines({ lines });
  const { data: order } = await pedidos.orderByReference({ reference: 'compra-1', lines });
  expect(order).toMatchObject({
    total: quote.total,
    lines: [
      { confirmed: 6, reason: null },
      { confirmed: 0, reason: 'stock' },
    ],
  });
  expect((await pedidos.findOrderByReference({ reference: 'compra-1' })).data).toEqual(order);
  const {
    orderNumber,
    lines: [{ idProduct }],
  } = order;
  const { data: changed } = await pedidos.changeOrder(orderNumber, {
    lines: [{ idProduct, quantity: 5 }],
  });

  const { data: staff } = await as().identity.signInAsStaff({ username: 'operador', password });
  await as(staff.access_token).operator.runCutoff({ orderNumber });
  const {
    data: { entries },
  } = await pedidos.readFeed({ after });
  expect(entries).toMatchObject([
    { delivery: { orders: [{ reference: 'compra-1' }] } },
    { document: { type: 'invoice', total: changed.total, lines: [{ idProduct, units: 5 }] } },
  ]);
  const pdf = await historialComprobantes.getInvoicePdf({
    invoiceNumber: entries[1].document.number,
  });
  expect(await pdf.text()).toMatch(/^%PDF/);
});
