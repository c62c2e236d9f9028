import { describe, expect, test } from 'vitest';
import { importers } from '../../server/domains';
import { writeWorkbook } from '../../server/platform/documents/writeWorkbook';
import { readWorkbook } from '../../server/platform/files/readWorkbook';
import type { Cell } from '../../server/platform/files/rows';
import { importLock } from '../../server/platform/imports/importLock';
import { events } from '../../server/platform/tables';
import {
  describeImportFile,
  downloadRejected,
  importFile,
} from '../../src/core/contract/operator/imports';
import { badRowsFor } from '../support/badRows';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';
import { addMember } from '../support/staff';

const app = await openTestGateway('empty');
const { db, gateway, operator, addPharmacy } = app;

const staff = await addMember(app, 'Administración', { username: 'marta' });
const kunnr = await addPharmacy();
const BAD_ROWS = badRowsFor(kunnr);

const csv = (rows: string[]) => ({ file: `${rows.join('\n')}\n` });
const load = (kind: string, rows: string[], options = {}, client: Client = staff) =>
  client.call(importFile, { kind, ...options }, csv(rows));
const columnsOf = (kind: string, rows: string[], map?: string[]) =>
  staff.call(describeImportFile, { kind, map }, csv(rows));
const eventsOf = async (type: string) =>
  (await db.select().from(events).orderBy(events.id)).filter((event) => event.type === type);

describe('texts', () => {
  test.each(importers)('a bad row of $kind is explained in Spanish', async ({ kind }) => {
    const [header, row, reason] = BAD_ROWS[kind]!;
    const options = { dryRun: true, asOf: kind === 'balances' ? '02/03/2026 18:00' : undefined };
    const { rejected } = await load(kind, [header, row], options);
    expect(rejected).toEqual([{ row: 2, reason: expect.stringContaining(reason) }]);
  });

  test.each([
    ['stock', ['codigo;otra', 'A;1'], {}, 'Elegí la columna de «Stock».'],
    ['stock', ['codigo;stock', 'A;\u0001'], {}, 'elegí su «Codificación».'],
    ['stock', ['codigo;stock', 'A;1'], { date: '2026-03-02' }, 'no usa «Fecha de los precios».'],
    ['balances', ['cliente;numero;saldo', '1;1;1'], {}, 'Indicá en «Cifras al»'],
  ])('a refusal of %s names what the screen has', async (kind, rows, options, text) => {
    await expect(load(kind, rows, options)).rejects.toThrow(text);
  });

  test("a document beyond the call's limits is told by its label", async () => {
    const row = `${kunnr};FC;1-1;02/03/2026;${'x'.repeat(3000)};10;10`;
    const { rejected } = await load('invoices', [BAD_ROWS.invoices![0], row]);
    expect(rejected[0]?.reason).toBe('El dato de «Descripción» es demasiado largo o no es válido.');
  });

  test('staff and a key that wait for the same lock each keep their language', async () => {
    const rows = ['codigo;nombre;precio', 'S1;Uno;', 'S2;Dos;'];
    const waiting = await gateway.database.withLock(importLock('products'), async () => {
      const calls = [operator, staff, operator].map((client) =>
        load('products', rows, { dryRun: true }, client),
      );
      await new Promise((resolve) => setTimeout(resolve, 300));
      return calls;
    });
    const english =
      'There is no price, so the product is listed but not for sale (2 rows, from this one)';
    expect((await Promise.all(waiting!)).map(({ warnings }) => warnings[0]?.reason)).toEqual([
      english,
      'No tiene precio, así que el producto se muestra pero no se vende (2 filas, desde esta)',
      english,
    ]);
  });
});

describe('columns', () => {
  const headersOf = async (...given: Parameters<typeof columnsOf>) =>
    Object.fromEntries(
      (await columnsOf(...given)).fields.map(({ field, header }) => [field, header]),
    );

  test('are offered though none is known', async () => {
    expect(
      await columnsOf('holidays', ['Calendario', 'Cuándo,,Qué', '01/05/2027,,Trabajo']),
    ).toEqual({
      headers: ['Cuándo', 'Qué'],
      fields: [
        { field: 'day', label: 'Fecha', header: null },
        { field: 'name', label: 'Nombre', header: null },
        { field: 'remove', label: 'Quitar', header: null },
      ],
      takes: [],
    });
  });

  test('can be chosen among several, and left unread', async () => {
    const rows = ['Código;Nombre;PVP viejo;PVP nuevo;Stock', 'M1;Uno;1;2;x'];
    expect(await headersOf('products', rows)).toMatchObject({ price: null, stock: 'Stock' });
    const map = ['price=PVP nuevo', 'stock='];
    expect(await headersOf('products', rows, map)).toMatchObject({
      price: 'PVP nuevo',
      stock: null,
    });
    expect(await load('products', rows, { map, dryRun: true })).toMatchObject({
      imported: 1,
      unreadColumns: ['PVP viejo', 'Stock'],
    });
  });

  test('of an unreadable file are refused', async () => {
    await expect(columnsOf('stock', ['codigo;stock'])).rejects.toMatchObject({
      code: 'unreadable_file',
      message: 'El archivo tiene encabezados y ninguna fila.',
    });
  });

  test("and rejected rows need the kind's own right", async () => {
    const storekeeper = await addMember(app, 'Depósito', { username: 'pablo' });
    const file = csv(['codigo;stock', 'A;1']);
    for (const call of [describeImportFile, downloadRejected]) {
      const ask = (kind: string) => storekeeper.call<object, unknown>(call, { kind }, file);
      await ask('stock');
      await expect(ask('products')).rejects.toMatchObject({ statusCode: 403 });
    }
  });
});

describe('changes', () => {
  /** The counts and the examples, which a dry run must give just as the import does. */
  async function changesOf(kind: string, rows: string[], options = {}) {
    const { changes: foreseen } = await load(kind, rows, { ...options, dryRun: true });
    const { changes } = await load(kind, rows, options);
    expect(changes).toEqual(foreseen);
    const { added, changed, unchanged, examples } = changes!;
    return [[added, changed, unchanged], ...examples.map((one) => Object.values(one))];
  }

  test('of the catalogue count each product once', async () => {
    const header = 'codigo;nombre;precio;stock';
    await load('products', [header, 'A;Alfa;1000;5', 'B;Beta;20;5', 'C;Gama;30;5']);
    const list = [header, 'B;Beta;20;6', 'A;Alfa 2;1234,56;7', 'C;Gama;30;5', 'D;Delta;1;1'];
    expect(await changesOf('products', list)).toEqual([
      [1, 2, 1],
      [2, 'Beta', 'Stock', '5', '6'],
      [3, 'Alfa', 'Nombre', 'Alfa', 'Alfa 2'],
      [3, 'Alfa', 'Precio', '$1.000,00', '$1.234,56'],
      [3, 'Alfa', 'Stock', '5', '7'],
    ]);
    expect(
      await changesOf('stock', ['codigo;stock', 'A;7', 'B;1500', 'C;5'], { full: true }),
    ).toEqual([
      [0, 2, 2],
      [3, 'Beta', 'Stock', '6', '1.500'],
      [0, 'Delta', 'Stock', '1', '0'],
    ]);
    expect(
      await changesOf('offers', ['codigo;descuento;minimo', 'B;5;1', 'B;7,5;10', 'C;0;1']),
    ).toEqual([
      [0, 1, 1],
      [2, 'Beta', 'Descuento', null, '5%; 7,5% desde 10 unidades'],
    ]);
  });

  test('show only the first 50 values', async () => {
    const list = (price: number) => [
      'codigo;nombre;precio',
      ...Array.from({ length: 60 }, (_, at) => `L${at};Lista ${at};${price}`),
    ];
    await load('products', list(1));
    const [counts, ...examples] = await changesOf('products', list(2));
    expect(counts).toEqual([0, 60, 0]);
    expect([examples.length, examples.at(-1)?.[0]]).toEqual([50, 51]);
  });

  test('of centres and customers are shown, and a new credit limit is audited', async () => {
    await load('centres', ['centro;nombre;cierres', 'N;Norte;11:00', 'O;Oeste;12:00']);
    expect(
      await changesOf('centres', ['centro;cierres', 'N;11:00 19:00', 'O;12:00', 'E;9:00']),
    ).toEqual([
      [1, 1, 1],
      [2, 'Norte', 'Horarios de cierre', '11:00', '11:00 19:00'],
    ]);
    const header = 'cliente;nombre;credito;centro';
    await load('customers', [header, '81;Sol;1000;N', '82;Luna;5;N']);
    expect(
      await changesOf('customers', [header, '81;Sol;2500,50;N', '82;Luna;5;N', '83;Mar;5;N']),
    ).toEqual([
      [1, 1, 1],
      [2, 'Sol (81)', 'Límite de crédito', '$1.000,00', '$2.500,50'],
    ]);
    expect((await eventsOf('account.changed')).at(-1)?.changes).toEqual([
      { field: 'creditLimit', before: '1000', after: '2500.5' },
    ]);
  });
});

describe('the rejected rows', () => {
  async function rejectedOf(kind: string, file: Buffer | string): Promise<Cell[][]> {
    const { bytes } = await staff.call(downloadRejected, { kind }, { file });
    const { sheets } = await readWorkbook(Buffer.from(bytes), 1e7);
    return sheets[0]!.rows.map(({ cells }) => cells);
  }
  const toWorkbook = ([headers = [], ...rows]: Cell[][]) =>
    writeWorkbook({ name: 'Hoja', columns: headers.map((one) => ({ header: String(one) })), rows });

  test('come as a workbook that can be mended and imported', async () => {
    const headers = ['Código', 'EAN', 'Nombre', 'Precio', 'Nota'];
    const file = await toWorkbook([
      headers,
      ['R1', '', 'Sano', 10, ''],
      ['007', 7795345009582, 'Roto', 'caro', '=1+1'],
    ]);
    const rows = await rejectedOf('products', file);
    expect(rows).toEqual([
      [...headers, 'Fila original', 'Motivo del rechazo'],
      ['007', '7795345009582', 'Roto', 'caro', '=1+1', 3, 'En «Precio», "caro" no es un importe.'],
    ]);
    expect((await load('stock', ['codigo;stock', 'R1;1'])).imported).toBe(0);
    expect((await rejectedOf('products', await toWorkbook(rows)))[0]).toEqual(rows[0]);

    rows[1]![3] = '12,50';
    const report = await staff.call(
      importFile,
      { kind: 'products' },
      { file: await toWorkbook(rows) },
    );
    expect(report).toMatchObject({ imported: 1, rejected: [], unreadColumns: ['Nota'] });
  });

  test('stay rejected while their cells are out of place', async () => {
    const rows = await rejectedOf('products', 'codigo,nombre,precio\nP1,Uno,1,234.50\n');
    expect(rows[1]?.slice(0, 5)).toEqual(['P1', 'Uno', '1', '234.50', 2]);
    const [, again] = await rejectedOf('products', await toWorkbook(rows));
    expect(again?.at(-1)).toContain('una celda de más');
  });

  test('keep the units that the rest of their column had settled', async () => {
    const [, first] = await rejectedOf('stock', 'codigo;stock\nX;12,000\nY;0,000\n');
    expect(first?.slice(0, 2)).toEqual(['X', 12]);
  });
});

test('the audit trail names who imported, unless nothing was stored', async () => {
  const earlier = (await eventsOf('import.applied')).length;
  const rows = ['fecha;nombre', '09/07/2027;Independencia', 'ayer;Nada'];
  for (const dryRun of [true, false, false]) await load('holidays', rows, { dryRun });
  expect((await eventsOf('import.applied')).slice(earlier)).toMatchObject([
    {
      actor: { kind: 'staff', name: 'marta' },
      data: { kind: 'holidays', read: 2, imported: 1, rejected: 1 },
      changes: expect.arrayContaining([{ field: 'imported', before: null, after: '1' }]),
    },
  ]);
});
