import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addLink, getAdditionalData, listLinks, removeLink } from '../../src/core/contract/finding';
import {
  downloadFileResponse,
  getDraft,
  getFileResponse,
  previewOrderFile,
  updateDraftRow,
} from '../../src/core/contract/orderFiles';
import type { Client } from '../support/client';
import { confirm, csv, faltasOf, fileOrdering, statuses } from '../support/fileOrdering';
import { openTestGateway } from '../support/gateway';
import { LISTS, madeUpBarcode, uploadThrough } from '../support/orderFiles';
import { botica } from '../support/processes';

const gateway = await openTestGateway();
const { addBuyer, addProduct } = gateway;
const { transport, upload, addCode } = fileOrdering(gateway);

const preview = async (buyer: Client, file: string | Buffer) =>
  (await uploadThrough(transport, buyer.token, file, { to: previewOrderFile })).rowList;
const link = (buyer: Client, idClientProduct: string, idProduct: string, more = {}) =>
  buyer.call(addLink, { idClientProduct, idProduct, ...more });

test.each(Object.entries(LISTS))(
  'an upload of %s is right, or asks with previews that differ',
  async (name, { lines, mayAsk }) => {
    const buyer = await addBuyer();
    const file = readFileSync(`tests/fixtures/lists/${name}`);
    const uploaded = await upload(buyer, file).catch(async (error) => {
      expect([mayAsk, error.code]).toEqual([true, 'ambiguous_file']);
      const readings = await preview(buyer, file);
      const looks = readings.map(({ sample }) => sample.map((one) => one.quantity).join());
      expect(new Set(looks).size).toBe(readings.length);
      expect(new Set(readings.map(({ caption }) => caption)).size).toBe(readings.length);
      const units = lines.reduce((sum, [, quantity]) => sum + quantity, 0);
      const right = readings.find(({ totalUnits }) => totalUnits === units);
      return upload(buyer, file, { fields: { Layout: right!.layouts[0]! } });
    });
    expect(uploaded.lines.map(({ code, quantity }) => [code, quantity]).sort()).toEqual(
      [...lines].sort(),
    );
    expect(new Set(uploaded.lines.map(({ line }) => line)).size).toBe(lines.length);
  },
);

test('the command names the rows of the file, and what it skipped or cannot settle', async () => {
  const read = (name: string) => botica(['read-order', `tests/fixtures/lists/${name}`, '--json']);
  const [blocks, greeting, stock] = await Promise.all(
    ['two-blocks.csv', 'greeting.txt', 'stock-and-order.txt'].map(read),
  );
  expect(blocks!.json().lines.map(({ line }) => line)).toEqual([2, 3, 2]);
  expect(greeting!.json()).toMatchObject({ rejected: [], skipped: [{ line: 1 }, { line: 4 }] });
  expect(stock!.exitCode).toBe(1);
  expect(stock!.stdout + stock!.stderr).toContain('A:C, A:D');
});

test('previews differ even where the readings part only far down the file', async () => {
  const rows = [...Array(6).fill('1;2;2'), '1;2;3'].map((row, at) => `${madeUpBarcode(at)};${row}`);
  const readings = await preview(await addBuyer(), rows.join('\n'));
  expect(readings.map(({ sample }) => sample.at(-1)?.quantity)).toEqual([1, 2, 3]);
});

test('a greeting is no line and no falta, and a skipped line can be brought in', async () => {
  const buyer = await addBuyer();
  const [one, other] = [await addProduct(), await addProduct()];
  await upload(buyer, `Buen día, pedido:\n${one} x 2\ny lo de siempre\nGracias!`, {
    name: 'a.txt',
  });
  const { draft } = await buyer.call(getDraft);
  expect(draft).toMatchObject({ totalLines: 1, totalFaltas: 0, totalSkipped: 3 });
  await buyer.call(updateDraftRow, { id: 3, restore: true });
  await buyer.call(updateDraftRow, { id: 3, ddsCode: other, lineQuantity: 4 });
  const order = await confirm(buyer);
  expect(order.lines.map(({ confirmed }) => confirmed)).toEqual([2, 4]);
  expect(await buyer.call(getFileResponse, order)).toMatchObject({ totalLines: 2, faltas: [] });
});

test('a list whose only quantity is unclear opens the review, which asks for it', async () => {
  const buyer = await addBuyer();
  await upload(buyer, `${await addProduct()} Amoxidal 500 mg x 16`);
  expect((await buyer.call(getDraft)).rowList).toMatchObject([
    { status: 'unreadable', asks: 'quantity', quantityOptions: [16], units: 0 },
  ]);
  expect(await buyer.call(updateDraftRow, { id: 1, lineQuantity: 2 })).toMatchObject({
    status: 'ready',
    asks: null,
    units: 2,
  });
});

test("a collector's bare codes are offered as one unit each", async () => {
  const buyer = await addBuyer();
  const [one, other] = [await addProduct(), await addProduct()];
  const file = [one, other, one].join('\r\n');
  await expect(upload(buyer, file)).rejects.toMatchObject({ code: 'ambiguous_file' });
  const [each] = await preview(buyer, file);
  expect(each).toMatchObject({ totalUnits: 3, caption: expect.stringContaining('Una unidad') });
  await upload(buyer, file, { fields: { Layout: each!.layouts[0]! } });
  expect((await confirm(buyer)).lines.map(({ confirmed }) => confirmed)).toEqual([2, 1]);
});

test('a short code is ordered unasked only if the file does not contradict it', async () => {
  const buyer = await addBuyer();
  const id = await addProduct({ name: 'SINTROM', presentation: '4 mg x 20', drug: 'acenocumarol' });
  await addCode(id, 'troquel', '7100001');
  await addCode(id, 'alfabeta', '457');
  const rows = [
    ['7100001', 'PAÑALES TALLE G', 'match'],
    ['7100001', 'SINTROM 1 MG', 'match'],
    ['0457', '', 'match'],
    ['7100001', 'Acenoc. 4mg comp', null],
    ['7100001', '', null],
    ['0457', 'sintrom', null],
  ];
  const file = rows.map(([code, description]) => `${code};${description};1`);
  await upload(buyer, ['codigo;producto;cantidad', ...file].join('\n'));
  const { rowList, draft } = await buyer.call(getDraft);
  expect(rowList.map(({ asks }) => asks)).toEqual(rows.map(([, , asks]) => asks));
  expect(rowList[0]).toMatchObject({
    status: 'unknown',
    candidates: [{ id }],
    note: expect.stringMatching(/PAÑALES TALLE G.*SINTROM/),
  });
  expect(draft?.summary.totalUnits).toBe(3);
  await buyer.call(updateDraftRow, { id: 3, ddsCode: id });
  expect((await confirm(buyer)).lines).toMatchObject([{ confirmed: 4 }]);

  await upload(buyer, '7100001 x 2 pañales');
  expect(await statuses(buyer)).toEqual([['unknown', 0]]);
});

test('own codes are unidentified until linked, and one choice mends their repeats', async () => {
  const buyer = await addBuyer();
  const [one, other] = [await addProduct(), await addProduct({ stock: 0 })];
  const list = '0457 2\nLEVOC 4\n457 x 1\nLEVOC 3';
  expect((await upload(buyer, list)).lines.map(({ status }) => status)).toEqual(
    Array(4).fill('unknown'),
  );
  await buyer.call(updateDraftRow, { id: 1, ddsCode: one, remember: true });
  await buyer.call(updateDraftRow, { id: 4, ddsCode: other, remember: true });
  const mended = await statuses(buyer);
  expect(mended.map(([, units]) => units)).toEqual([3, 7, 0, 0]);
  await upload(buyer, list.toLowerCase());
  expect(await statuses(buyer)).toEqual(mended);
  const { bytes } = await buyer.call(downloadFileResponse, await confirm(buyer));
  expect(bytes.toString()).toContain('LEVOC;7');
});

test('a name and its strength are not taken for a code and its quantity', async () => {
  const buyer = await addBuyer();
  const id = await addProduct({ name: 'LOTRIAL', presentation: '10 mg x 30' });
  await upload(buyer, 'LOTRIAL 10');
  expect(await buyer.call(updateDraftRow, { id: 1, ddsCode: id, remember: true })).toMatchObject({
    asks: 'quantity',
    units: 0,
  });
  await link(buyer, 'LOTRIAL', id);
  await upload(buyer, 'LOTRIAL 10\nLOTRIAL 3');
  expect(await statuses(buyer)).toEqual([
    ['unreadable', 0],
    ['ready', 3],
  ]);
});

test("a branch has its head's codes, in its files and on its screens, until it links its own", async () => {
  const head = await addBuyer();
  const branch = await addBuyer({ parentKunnr: head.kunnr });
  const [one, other] = [await addProduct(), await addProduct()];
  await link(head, 'levoc', one);
  const links = async (buyer: Client) =>
    (await buyer.call(listLinks)).rowList.map(({ kunnr, product }) => [kunnr, product.id]);
  expect(await links(branch)).toEqual([[head.kunnr, one]]);
  expect((await branch.call(getAdditionalData, { matnr: one })).linkedCodes).toEqual(['LEVOC']);
  expect((await upload(branch, 'levoc 4')).lines).toMatchObject([{ ddsCode: one, units: 4 }]);
  await expect(branch.call(removeLink, { idClientProduct: 'LEVOC' })).rejects.toThrow('central');

  await expect(link(branch, 'LEVOC', other, { ifUnused: true })).rejects.toThrow(
    'ya está asociado',
  );
  await link(branch, 'LEVOC', other);
  expect(await links(branch)).toEqual([[branch.kunnr, other]]);
  expect(await links(head)).toEqual([[head.kunnr, one]]);
  const forBranch = await upload(head, 'levoc 4', { fields: { Kunnr: branch.kunnr } });
  expect(forBranch.lines).toMatchObject([{ ddsCode: other }]);
});

test('a used code moves only for a client that does not ask to keep it', async () => {
  const buyer = await addBuyer();
  const [one, other] = [await addProduct({ name: 'EL PRIMERO' }), await addProduct()];
  await upload(buyer, csv(['AB-1', 2]));
  await link(buyer, 'AB-1', one, { ifUnused: true });
  await link(buyer, 'ab-1', one, { ifUnused: true });
  const refusal = { code: 'code_in_use', message: expect.stringContaining('EL PRIMERO') };
  await expect(link(buyer, 'ab-1', other, { ifUnused: true })).rejects.toMatchObject(refusal);
  await expect(
    buyer.call(updateDraftRow, { id: 2, ddsCode: other, remember: true, ifUnused: true }),
  ).rejects.toMatchObject(refusal);
  expect((await link(buyer, 'AB-1', other)).product.id).toBe(other);
});

test('a line that nobody answered is a falta', async () => {
  const buyer = await addBuyer();
  const [one, other] = [await addProduct(), await addProduct()];
  await upload(buyer, `${one} x 2\n${other} 2 packs`);
  expect(await faltasOf(buyer, await confirm(buyer))).toMatchObject([
    { line: 2, ordered: null, reason: 'La cantidad no queda clara.' },
  ]);
});
