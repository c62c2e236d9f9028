/** Staff edit products, content and settings. */
import { describe, expect, test } from 'vitest';
import { setInvoiceTerms } from '../../src/core/contract/operator/billing';
import { getSettings } from '../../src/core/contract/operator/console';
import {
  listContent,
  previewArticle,
  setCompany,
  setLink,
  showCompany,
} from '../../src/core/contract/operator/content';
import { getWebhook, setWebhook } from '../../src/core/contract/operator/erp';
import { searchAuditTrail } from '../../src/core/contract/operator/operations';
import { adjustStock, editProduct, showProduct } from '../../src/core/contract/operator/products';
import { setReturnPolicy } from '../../src/core/contract/operator/returns';
import { searchProducts } from '../../src/core/contract/search';
import { openTestGateway } from '../support/gateway';
import { orderLines } from '../support/invoices';
import { addMember } from '../support/staff';

const app = await openTestGateway('empty');
const { addBuyer, addProduct, stockOf } = app;
const staff = await addMember(app, 'Administración', { username: 'marta' });

const lastAudit = async (filters = {}) =>
  (await staff.call(searchAuditTrail, { byOperators: true, ...filters })).rowList[0];

describe('a product', () => {
  test('is sold and found as it was edited, and orders meanwhile are no conflict', async () => {
    const [buyer, code] = [await addBuyer(), await addProduct()];
    const { version } = await staff.call(showProduct, { code });
    await orderLines(buyer, { [code]: 1 });
    await staff.call(editProduct, { code, name: 'ZORZALINA', price: 1500.5, version });
    expect((await buyer.call(searchProducts, { searchText: 'zorzalina' })).rowList).toMatchObject([
      { id: code, pvp: 1500.5 },
    ]);
    expect((await lastAudit())!.changes).toContainEqual({
      field: 'price',
      before: '1000',
      after: '1500.5',
    });
    await expect(staff.call(editProduct, { code, price: 2, version })).rejects.toMatchObject({
      code: 'stale_version',
    });
    await expect(staff.call(editProduct, { code, price: 0 })).rejects.toThrow('mayor que cero');
    await expect(staff.call(editProduct, { code, minOrder: 9, maxSales: 3 })).rejects.toThrow(
      'La venta mínima supera',
    );
    expect(await staff.call(editProduct, { code, price: null })).toMatchObject({
      price: null,
      name: 'ZORZALINA',
    });
  });

  test('has units taken from its stock, but not more than there are', async () => {
    const code = await addProduct();
    await staff.call(adjustStock, { code, units: -30 });
    await expect(staff.call(adjustStock, { code, units: -71 })).rejects.toThrow(
      'Hay solo 70 unidades.',
    );
    expect(await stockOf(code)).toBe(70);
    const byCentre = await addProduct({ stock: 0, centreStock: { SUR: 5 } });
    await expect(staff.call(adjustStock, { code: byCentre, units: 1 })).rejects.toThrow(
      'Elegí un centro',
    );
    expect(
      await staff.call(adjustStock, { code: byCentre, units: 1, centreId: 'SUR' }),
    ).toMatchObject({ stock: 6 });
  });
});

test("an article's preview is what would be stored, and stores nothing", async () => {
  const { body } = await staff.call(
    previewArticle,
    {},
    { file: '<p onclick="x()">Hola<script>x()</script></p>' },
  );
  expect(body).toBe('<p>Hola</p>');
  expect((await staff.call(listContent, { kind: 'articles' })).totalRows).toBe(0);
});

describe('of two people who edit the same', () => {
  const link = { key: 'ayuda', url: 'https://example.com/' };
  const settings = async () => (await staff.call(getSettings)).versions;
  test.each([
    [
      'company',
      setCompany,
      async () => (await staff.call(showCompany)).version,
      (n) => ({ phone: `0800-${n}` }),
    ],
    [
      'webhook',
      setWebhook,
      async () => (await staff.call(getWebhook)).version,
      (n) => ({ url: `http://127.0.0.1:1/${n}` }),
    ],
    [
      'terms',
      setInvoiceTerms,
      async () => (await settings()).paymentDays,
      (n) => ({ paymentDays: n }),
    ],
    [
      'policy',
      setReturnPolicy,
      async () => (await settings()).returnPolicy,
      (n) => ({ missingDays: n }),
    ],
    [
      'link',
      setLink,
      async () => (await staff.call(listContent, { kind: 'links' })).rowList[0]!.version,
      (n) => ({ ...link, title: `T${n}` }),
    ],
  ])(
    '%s, the second is refused, and a repeat of the first is not',
    async (_, endpoint, versionNow, values) => {
      await staff.call(endpoint, values(1));
      const version = await versionNow();
      await staff.call(endpoint, { ...values(2), version });
      await staff.call(endpoint, { ...values(2), version });
      await expect(staff.call(endpoint, { ...values(3), version })).rejects.toMatchObject({
        code: 'stale_version',
      });
    },
  );
});
