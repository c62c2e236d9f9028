import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { pharmacies } from '../../server/accounts/tables';
import { orders } from '../../server/orders/tables';
import { assignFileLines } from '../../src/core/contract/fileBranches';
import { readPastedOrder } from '../../src/core/contract/operator/phoneOrders';
import {
  discardDraft,
  downloadFileResponse,
  getDraft,
  updateDraftRow,
} from '../../src/core/contract/orderFiles';
import type { Client } from '../support/client';
import { confirm, fileOrdering } from '../support/fileOrdering';
import { openTestGateway } from '../support/gateway';

const gateway = await openTestGateway('empty');
const { addBuyer, addPharmacy, addProduct, db, operator } = gateway;
const { upload } = fileOrdering(gateway);

const add = (name: string, presentation: string, drug: string, more = {}) =>
  addProduct({ name, presentation, drug, stock: 1000, ...more });
const actron = await add('ACTRON', '400 mg caps.x 30', 'ibuprofeno');
const ibupirac = await add('IBUPIRAC', '400 mg comp.x 30', 'ibuprofeno');
const amoxidal = await add('AMOXIDAL', '500 mg comp.x 16', 'amoxicilina');
const losacor = await add('LOSACOR', '50 mg comp.x 30', 'losartán');
const lotrial = await add('LOTRIAL', '10 mg comp.x 30', 'enalapril');
const anaflex = await add('ANAFLEX', '75 mg comp.x 8', 'diclofenac', { stock: 0 });

describe('a list by name', () => {
  const review = async (buyer: Client) =>
    (await buyer.call(getDraft)).rowList.map((row) => [
      row.product?.id ?? row.candidates.map(({ id }) => id).sort(),
      row.lineQuantity ?? row.quantityOptions,
    ]);

  test('takes a clear match, asks about the rest, and orders no strength or size', async () => {
    const buyer = await addBuyer();
    const list: [string, unknown, unknown][] = [
      ['3 ibuprofeno 400 x 30', [actron, ibupirac], 3],
      ['- amoxidal 500 - 2 cajas', amoxidal, 2],
      [`${lotrial} x 4`, lotrial, 4],
      ['losartan 50', losacor, []],
      ['LOSACOR 50', losacor, []],
      ['amoxidal x 16', amoxidal, []],
      ['400 ibuprofeno', [actron, ibupirac], []],
      ['10 enalapril', lotrial, [10]],
      ['amoxidal 500 x 2', [amoxidal], [2]],
      ['2 amoxidal 875', [amoxidal], 2],
      ['2 amoxidl 500', [amoxidal], 2],
      ['lotrial', lotrial, []],
      ['5 curitas', [], 5],
    ];
    const lines = list.map(([text]) => text);
    await upload(
      buyer,
      ['[9:05, 24/12/2026] Ana: Buen día!', ...lines, 'Gracias', 'Ana'].join('\n'),
    );
    expect(await review(buyer)).toEqual(list.map(([, product, quantity]) => [product, quantity]));
    expect((await buyer.call(getDraft)).draft?.totalSkipped).toBe(3);
    expect((await confirm(buyer)).lines).toMatchObject([
      { idProduct: amoxidal, confirmed: 2 },
      { idProduct: lotrial, confirmed: 4 },
    ]);
  });

  test('remembers a choice for the pharmacy and its branches, until it is changed', async () => {
    const [head, stranger] = [await addBuyer(), await addBuyer()];
    const branch = await addBuyer({ parentKunnr: head.kunnr });
    const pasted = async (buyer: Client) => {
      await upload(buyer, '5 Ibuprofeno 400 X30\nibuprofeno 400 x 30 - 2 cajas');
      return (await review(buyer)).map(([product]) => product);
    };
    await pasted(head);
    await head.call(updateDraftRow, { id: 1, ddsCode: ibupirac, remember: true });
    expect(await pasted(branch)).toEqual([ibupirac, ibupirac]);
    expect((await pasted(stranger))[0]).toEqual([actron, ibupirac]);
    await head.call(updateDraftRow, { id: 2, ddsCode: actron, remember: true });
    expect((await confirm(head)).lines).toMatchObject([{ idProduct: actron, confirmed: 7 }]);
    await pasted(head);
    expect((await head.call(getDraft)).draft?.orderedBefore).not.toBeNull();
    await head.call(updateDraftRow, { id: 1, ddsCode: lotrial });
    expect(await pasted(head)).toEqual([actron, actron]);
  });

  test('is refused if it names no product, and the draft stays', async () => {
    const buyer = await addBuyer();
    await upload(buyer, '2 amoxidal');
    await expect(upload(buyer, 'Llego en 10 minutos\nAna')).rejects.toThrow('por su nombre');
    expect(await review(buyer)).toEqual([[amoxidal, 2]]);
  });
});

describe('a file with a branch column', () => {
  async function addChain() {
    const head = await addBuyer({ name: 'Farmacia Sol' });
    const branch = (name: string) => addPharmacy({ name, parentKunnr: head.kunnr });
    return { head, north: await branch('Sol Norte'), south: await branch('Sol Estación Sur') };
  }
  const table = (...rows: unknown[][]) =>
    ['Sucursal;Código;Cantidad', ...rows.map((row) => row.join(';'))].join('\n');
  const send = (buyer: Client, file: string) =>
    upload(buyer, file, { fields: { ByBranch: 'true' } });
  const show = (buyer: Client, branch?: string) => buyer.call(getDraft, { byBranch: true, branch });
  const units = async (buyer: Client) =>
    (await show(buyer)).branches?.orders.map(({ kunnr, totalUnits }) => [kunnr, totalUnits]);

  /** Reviews a branch, and gives the function that confirms what was reviewed. */
  async function reviewed(buyer: Client, kunnr: string) {
    const { draftId, version } = (await show(buyer, kunnr)).draft!;
    return (key = draftId) => confirm(buyer, { kunnr, cartVersion: version }, key);
  }

  test('makes one order for each, once, whatever becomes of the others', async () => {
    const { head, north, south } = await addChain();
    const foreign = await addPharmacy({ name: 'La Vecina' });
    await send(
      head,
      table(
        ['Norte', actron, 3],
        [Number(south), actron, 4],
        ['Casa central', actron, 5],
        ['suc. NORTE', anaflex, 2],
        [foreign, actron, 9],
        ['Sol', amoxidal, 6],
        ['', lotrial, 7],
      ),
    );
    const { draftId, unplaced } = (await show(head)).branches!;
    expect(unplaced).toMatchObject([
      { lines: [6], isRefused: true, note: expect.stringContaining(`«${foreign}» no es`) },
      { lines: [7], isRefused: false, note: expect.stringContaining('puede ser') },
      { lines: [8], isRefused: false },
    ]);
    const assign = (kunnr: string, line: number) =>
      head.call(assignFileLines, { draftId: draftId!, kunnr, lines: [line] });
    await Promise.all([assign(south, 7), assign(south, 7)]);
    await expect(assign(foreign, 6)).rejects.toMatchObject({ statusCode: 403 });
    await expect(assign(north, 7)).rejects.toMatchObject({ code: 'already_assigned' });
    await head.call(updateDraftRow, { id: 4, quantity: 8 });

    const setDisabled = (disabled: boolean) =>
      db.update(pharmacies).set({ disabled }).where(eq(pharmacies.kunnr, south));
    await setDisabled(true);
    const [toHead, toNorth, toSouth] = await Promise.all(
      [head.kunnr, north, south].map((kunnr) => reviewed(head, kunnr)),
    );
    await expect(toSouth!()).rejects.toMatchObject({ code: 'account_disabled' });
    const [first, repeat, own] = await Promise.all([toNorth!(), toNorth!(), toHead!()]);
    expect(repeat.orderNumber).toBe(first.orderNumber);
    await expect(toNorth!('another key')).rejects.toMatchObject({ code: 'draft_gone' });
    await expect(assign(north, 8)).rejects.toMatchObject({ code: 'branch_ordered' });
    expect((await show(head)).branches?.orders).toMatchObject([
      { orderNumber: own.orderNumber, totalUnits: 8, totalFaltas: 0 },
      { orderNumber: first.orderNumber, totalUnits: 3, totalFaltas: 1 },
      { orderNumber: null, totalUnits: 10, obstacle: expect.stringContaining('inhabilitada') },
    ]);
    const response = await head.call(downloadFileResponse, first);
    expect(response.bytes.toString()).toBe(`codigo;cantidad\r\n${anaflex};2\r\n`);

    await setDisabled(false);
    expect((await toSouth!()).lines).toMatchObject([{ confirmed: 4 }, { confirmed: 6 }]);
    await head.call(discardDraft, { draftId: draftId! });
    expect((await show(head)).branches).toMatchObject({ draftId: null, totalUnplaced: 0 });
    for (const kunnr of [head.kunnr, north, south])
      expect(await db.$count(orders, eq(orders.kunnr, kunnr))).toBe(1);
    await send(head, table(['Norte', anaflex, 2], ['Norte', actron, 3]));
    expect((await show(head)).draft?.orderedBefore?.orderNumber).toBe(first.orderNumber);
  });

  test('is never added up, however it is written and whoever reads it', async () => {
    const { head, north, south } = await addChain();
    const files = [
      table([north, actron, 3], [south, actron, 4]),
      `Cliente,Nro. de Local,SKU,Cant\n${head.kunnr},Norte,${actron},3\n${head.kunnr},Sur,${actron},4`,
      `Producto\tCantidad\tFarmacia\nactron 400\t3\tSol Norte\nactron 400\t4\tEstacion`,
      `Zona;Código;Cantidad\nNorte;${actron};3\nSur;${actron};4`,
      `${Number(north)};${actron};3\n${Number(south)};${actron};4`,
      `Sucursal Norte:\n3 actron 400\n*Suc. Sur*\n4 actron 400`,
    ];
    for (const file of files) {
      await expect(upload(head, file), file).rejects.toMatchObject({ code: 'by_branch' });
      await send(head, file);
      expect(await units(head), file).toEqual([
        [north, 3],
        [south, 4],
      ]);
    }
    await expect(head.call(getDraft)).rejects.toMatchObject({ code: 'by_branch' });
    await expect(confirm(head, { kunnr: north })).rejects.toMatchObject({ code: 'by_branch' });
    expect(
      (await operator.call(readPastedOrder, { kunnr: north, text: files[2]! })).lines,
    ).toMatchObject([
      { idProduct: actron, quantity: 3 },
      { problem: 'Es para «Estacion», no para este cliente.' },
    ]);
  });

  test("is a plain file if all of it is the uploader's, and a branch cannot order for another", async () => {
    const { head, north } = await addChain();
    const [alone, branch] = [await addBuyer(), await gateway.signIn(north)];
    await upload(head, table([head.kunnr, actron, 3]));
    await upload(alone, table([1, actron, 3], [1, actron, 4]));
    expect((await confirm(head)).lines).toMatchObject([{ confirmed: 3 }]);
    expect((await confirm(alone)).lines).toMatchObject([{ confirmed: 7 }]);
    await send(branch, table(['Norte', actron, 3], ['Sol Estación Sur', actron, 4]));
    expect((await show(branch)).branches).toMatchObject({
      orders: [{ kunnr: north, totalUnits: 3 }],
      unplaced: [{ written: 'Sol Estación Sur', isRefused: true }],
    });
  });
});
