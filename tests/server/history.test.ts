import { describe, expect, test } from 'vitest';
import { searchApf, searchEcommerceOrders } from '../../src/core/contract/importedHistory';
import {
  getDeliveryDetail,
  getInvoiceDetail,
  getInvoicePdf,
  searchDeliveries,
  searchInvoices,
} from '../../src/core/contract/invoiceHistory';
import { exportOf } from '../../src/core/contract/listFilters';
import {
  getBackOrderDetail,
  getOrderDetail,
  getTransferDetail,
  searchBackOrders,
  searchOrders,
  searchTransfers,
} from '../../src/core/contract/orderHistory';
import { searchPriceChanges } from '../../src/core/contract/priceHistory';
import { changeUserSettings } from '../../src/core/contract/userSettings';
import { rowsOfWorkbook, textOfPdf } from '../support/documents';
import { openTestGateway } from '../support/gateway';
import { invoiceFor, orderLines } from '../support/invoices';

const app = await openTestGateway();
const { addBuyer, addProduct, signIn } = app;

const LISTS = {
  searchOrders,
  searchInvoices,
  searchPriceChanges,
  searchDeliveries,
  searchApf,
  searchEcommerceOrders,
  searchBackOrders,
  searchTransfers,
};

describe.each(Object.entries(LISTS) as [string, typeof searchOrders][])('%s', (name, list) => {
  test('has the demo’s history, pages through it, and exports all of it', async () => {
    const owner = await signIn('titular');
    const filters = { searchText: name === 'searchPriceChanges' ? 'ibuprofeno 400' : '' };
    const page = (PageIndex: number, PageSize: number) =>
      owner.call(list, { ...filters, pageSetting: { PageIndex, PageSize } });
    const { rowList, totalRows } = await page(1, 2);
    expect(totalRows).toBeGreaterThan(1);
    expect(await page(2, 1)).toEqual({ rowList: [rowList[1]], totalRows });
    expect(await page(9999, 100)).toEqual({ rowList: [], totalRows });
    const { bytes } = await owner.call(exportOf(list), filters);
    expect(await rowsOfWorkbook(bytes)).toHaveLength(totalRows + 1);
  });

  test('refuses a reversed range, and takes a search as plain text', async () => {
    const owner = await signIn('titular');
    await expect(owner.call(list, { from: '2026-03-02', to: '2026-03-01' })).rejects.toThrow(
      'La fecha desde (02/03/2026) no puede ser posterior a la fecha hasta (01/03/2026).',
    );
    for (const searchText of ['%%', "') or true --zz", '\\']) {
      expect((await owner.call(list, { searchText })).totalRows).toBe(0);
    }
  });

  test('and its export need their own permission', async () => {
    const [buyer, stranger] = [await signIn('comprador'), await signIn('vecina')];
    const asked =
      name === 'searchOrders'
        ? { client: stranger, kunnr: '100001' }
        : { client: buyer, kunnr: undefined };
    for (const endpoint of [list, exportOf(list)] as (typeof list)[]) {
      await expect(asked.client.call(endpoint, { kunnr: asked.kunnr })).rejects.toMatchObject({
        statusCode: 403,
      });
    }
  });
});

describe('an order, its delivery and its invoice', async () => {
  const buyer = await addBuyer({ discountPercentage: 31.5, name: 'Farmacia Muñoz' });
  const cream = await addProduct({ name: '=CREMA(1)', lab: '@Ñandú', pvp: 123_457, taxRate: 21 });
  const deal = await addProduct({
    name: 'JARABE 咳',
    lab: 'Iberá',
    isTransfer: true,
    offerTiers: [{ minimum: 100, discountPercentage: 5 }],
    stock: 3,
  });
  const { orderNumber, invoiceNumber, deliveryId, total } = await invoiceFor(app, buyer, {
    [cream]: 7,
    [deal]: 5,
  });
  const numbers = { orderNumber, invoiceNumber, deliveryNumber: String(deliveryId) };

  test('have one total, and name each other', async () => {
    for (const detail of [
      getOrderDetail,
      getInvoiceDetail,
      getDeliveryDetail,
    ] as (typeof getOrderDetail)[]) {
      const document = await buyer.call(detail, numbers);
      expect(document).toMatchObject({
        total: total / 100,
        totalUnits: 10,
        deliveryNumber: numbers.deliveryNumber,
      });
      expect(document.lines.reduce((sum, line) => sum + Math.round(line.total * 100), 0)).toBe(
        total,
      );
    }
  });

  test('count only the transfer’s lines as a transfer', async () => {
    expect((await buyer.call(searchTransfers)).rowList).toMatchObject([
      { orderNumber, labs: 'Iberá', totalUnits: 3, total: 2055, saved: 945 },
    ]);
    expect((await buyer.call(getTransferDetail, numbers)).lines).toMatchObject([
      { idProduct: deal, reason: 'stock' },
    ]);
  });

  test('are found by number, product or laboratory, without accents', async () => {
    for (const list of [
      searchOrders,
      searchInvoices,
      searchDeliveries,
    ] as (typeof searchOrders)[]) {
      const count = async (searchText: string) =>
        (await buyer.call(list, { searchText })).totalRows;
      expect([
        await count(orderNumber),
        await count('crema NANDU'),
        await count('crema ibera'),
      ]).toEqual([1, 1, 0]);
    }
  });

  test('are not found by another pharmacy', async () => {
    const stranger = await signIn('vecina');
    const details = [
      getOrderDetail,
      getTransferDetail,
      getBackOrderDetail,
      getInvoiceDetail,
      getInvoicePdf,
      getDeliveryDetail,
    ];
    for (const detail of details as (typeof getOrderDetail)[]) {
      await expect(stranger.call(detail, numbers)).rejects.toMatchObject({ statusCode: 404 });
    }
  });

  test('print as an invoice that says it is not fiscal', async () => {
    const lines = textOfPdf((await buyer.call(getInvoicePdf, numbers)).bytes);
    expect(lines).toEqual(
      expect.arrayContaining([
        `Factura N.º ${invoiceNumber}`,
        '=CREMA(1)',
        'JARABE ?',
        '$9.217,91',
        'Documento no válido como comprobante fiscal.',
      ]),
    );
    expect(lines.join('\n')).toContain('Farmacia Muñoz');
  });
});

describe('ranges', () => {
  test('are days of Buenos Aires, on screen and in the export', async () => {
    app.setClock('2031-03-07T23:30:00-03:00');
    const buyer = await addBuyer({ centreId: null });
    await orderLines(buyer, { [await addProduct()]: 1 });
    const on = async (day: string) =>
      (await buyer.call(searchOrders, { from: day, to: day })).totalRows;
    expect([await on('2031-03-07'), await on('2031-03-08')]).toEqual([1, 0]);
    const [, row] = await rowsOfWorkbook((await buyer.call(exportOf(searchOrders))).bytes);
    expect(Math.round(Number(row?.[1]) / 60_000)).toBe(Date.parse('2031-03-07T23:30Z') / 60_000);
  });

  test('name their limit, which for invoices is the user’s', async () => {
    const buyer = await addBuyer();
    const range = { from: '2026-01-01', to: '2026-01-31' };
    await expect(buyer.call(searchInvoices, range)).rejects.toThrow(
      'El rango puede tener hasta 30 días, y elegiste 31.',
    );
    await buyer.call(changeUserSettings, { rangoMaxDiasHistorialFacturas: 31 });
    expect((await buyer.call(searchInvoices, range)).totalRows).toBe(0);
    await expect(buyer.call(searchOrders, { ...range, from: '2020-01-01' })).rejects.toThrow(
      'hasta 731 días',
    );
    await expect(buyer.call(searchOrders, { from: '2026-02-30' })).rejects.toThrow(
      'una fecha AAAA-MM-DD',
    );
  });
});
