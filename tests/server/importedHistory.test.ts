import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  getEcommerceOrder,
  searchApf,
  searchEcommerceOrders,
  setEcommerceStatus,
} from '../../src/core/contract/importedHistory';
import { exportOf } from '../../src/core/contract/listFilters';
import { importFile } from '../../src/core/contract/operator/imports';
import { getProductPrices, searchPriceChanges } from '../../src/core/contract/priceHistory';
import { rowsOfWorkbook } from '../support/documents';
import { openTestGateway } from '../support/gateway';
import { realCatalogue } from '../support/processes';

const app = await openTestGateway();
const { addBuyer, operator, signIn } = app;
const importing = (kind: string, file: string | Buffer, options = {}) =>
  operator.call(importFile, { kind, ...options }, { file });

describe('prices', () => {
  test('list each change, in whatever order the lists were imported', async () => {
    for (const [date, price] of [
      ['2026-01-01', 100],
      ['2026-04-01', 150],
      ['2026-03-01', 120],
      ['2026-02-01', 100],
    ] as const) {
      await importing('products', `codigo;nombre;precio;laboratorio\nZ-1;ZETAFINA;${price};Zeta`, {
        date,
      });
    }
    const owner = await signIn('titular');
    const { rowList } = await owner.call(searchPriceChanges, {
      descriptionSearch: 'zetaf',
      laboratory: 'ZETA',
    });
    expect(rowList).toMatchObject([
      { day: '2026-04-01', pvp: 150, previousPvp: 120, change: 25, discountPrice: 102.75 },
      { day: '2026-03-01', pvp: 120, previousPvp: 100, change: 20 },
      { day: '2026-01-01', pvp: 100, previousPvp: null, change: null },
    ]);
    expect(
      (await owner.call(searchPriceChanges, { descriptionSearch: 'z-1', page: 2, rowsPage: 2 }))
        .rowList,
    ).toEqual([rowList[2]]);
  });

  const editions = ['pami-2025-03.xlsx', 'pami-2026-07.xlsx'].map(realCatalogue);
  test.runIf(editions.every(Boolean))(
    'follow two real editions of PAMI’s list',
    { timeout: 120_000 },
    async () => {
      for (const path of editions) await importing('products', readFileSync(path!));
      const owner = await signIn('titular');
      const [{ idProduct, productName } = {}] = (
        await owner.call(searchPriceChanges, { descriptionSearch: '42415' })
      ).rowList;
      expect(productName).toContain('BETASERC');
      expect((await owner.call(getProductPrices, { idProduct })).prices).toMatchObject([
        { day: '2025-03-03', pvp: 14_020.47 },
        { day: '2026-07-01', pvp: 41_990.84 },
      ]);
    },
  );
});

describe('imported records', () => {
  test('APF rows are accounted for, updated when repeated, and stay text in the export', async () => {
    const buyer = await addBuyer();
    const file = (status: string) =>
      [
        'Cliente;Liquidación;Fecha;Obra social;Concepto;Importe;Estado',
        `${Number(buyer.kunnr)};+54;03/02/2026;=HYPERLINK("x");-Débito;-1.234,56;${status}`,
        `${buyer.kunnr};+54;04/02/2026;=hyperlink("x");;1,00;`,
        '999;2;03/02/2026;MUTUAL;;1,00;',
        `${buyer.kunnr};3;31/02/2026;MUTUAL;;1,00;`,
      ].join('\n');
    await importing('apf', file('Presentada'));
    expect(await importing('apf', file('@Pagada'))).toMatchObject({
      imported: 1,
      rejected: [
        { reason: 'Row 2 is the same record.' },
        { reason: 'There is no customer 999.' },
        { row: 5 },
      ],
    });
    const [, ...rows] = await rowsOfWorkbook((await buyer.call(exportOf(searchApf))).bytes);
    expect(rows).toEqual([
      [
        '=HYPERLINK("X")',
        '+54',
        new Date('2026-02-03'),
        null,
        '-Débito',
        '@Pagada',
        null,
        -1234.56,
      ],
    ]);
  });

  test('a debit is read however its sign is written, and an insurer however its accents are', async () => {
    const buyer = await addBuyer();
    for (const insurer of ['Unión', 'Unión'.normalize('NFD')]) {
      const rows = ['80,50-', '($ 80,50)', '−80,50'].map(
        (amount, number) => `${buyer.kunnr};${number};03/02/2026;${insurer};${amount}`,
      );
      await importing('apf', ['Cliente;Número;Fecha;Obra social;Importe', ...rows].join('\n'));
    }
    expect((await buyer.call(searchApf)).rowList.map(({ amount }) => amount)).toEqual([
      -80.5, -80.5, -80.5,
    ]);
  });

  test('an e-commerce order goes in whole or not at all, and keeps the pharmacy’s status', async () => {
    const buyer = await addBuyer();
    const rows = [
      'A-1;01/02/2026;Crema;2;1.000,50',
      'A-2;01/02/2026;Jabón;1;10,00',
      'A-1;01/02/2026;Champú;1;99,00',
      'A-2;01/02/2026;Talco;dos;10,00',
    ];
    const file = [
      'Cliente;Pedido;Fecha;Producto;Cantidad;Precio',
      ...rows.map((row) => `${buyer.kunnr};${row}`),
    ].join('\n');
    expect((await importing('ecommerce', file)).rejected).toMatchObject([
      { row: 3, reason: 'Row 5, of the same order, is rejected.' },
      { row: 5 },
    ]);
    await buyer.call(setEcommerceStatus, { number: 'A-1', status: 'ready' });
    await importing('ecommerce', file);
    expect(
      (await buyer.call(searchEcommerceOrders, { searchText: 'champu' })).rowList,
    ).toMatchObject([{ number: 'A-1', status: 'ready', totalUnits: 3, total: 2100 }]);
    await expect(
      (await signIn('titular')).call(getEcommerceOrder, { number: 'A-1' }),
    ).rejects.toMatchObject({ statusCode: 404 });
  });

  test('a user who only reads cannot set an e-commerce order’s status', async () => {
    const reader = await signIn('consulta');
    const [order] = (await reader.call(searchEcommerceOrders)).rowList;
    await expect(
      reader.call(setEcommerceStatus, { number: order?.number, status: 'cancelled' }),
    ).rejects.toMatchObject({ statusCode: 403 });
  });
});
