/** What the tests of prices and products share. */
import { expect } from 'vitest';
import { importFile } from '../../src/core/contract/operator/imports';
import { showProduct } from '../../src/core/contract/operator/products';
import { getProduct } from '../../src/core/contract/productDetail';
import { searchProducts } from '../../src/core/contract/search';
import type { Client } from './client';
import type { openTestGateway } from './gateway';

export function catalogueOf({ operator }: Awaited<ReturnType<typeof openTestGateway>>) {
  const load = (kind: string, lines: string[], options = {}) =>
    operator.call(importFile, { kind, ...options }, { file: lines.join('\n') });
  return {
    load,
    /** Fails on a rejected row. */
    async loadAll(kind: string, lines: string[], options = {}) {
      const report = await load(kind, lines, options);
      expect(report.rejected).toEqual([]);
      return report;
    },
    show: (code: string) => operator.call(showProduct, { code }),
  };
}

export const productFor = (buyer: Client, matnr: string, kunnr?: string) =>
  buyer.call(getProduct, { matnr, kunnr });

export const namesFound = async (buyer: Client, searchText: string, filters = {}) =>
  (await buyer.call(searchProducts, { searchText, ...filters })).rowList.map(
    (row) => row.productName,
  );
