import { eq } from 'drizzle-orm';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { productCodes, products } from '../../server/catalogue/tables';
import { importFile } from '../../src/core/contract/operator/imports';
import { searchDuplicates } from '../../src/core/contract/operator/products';
import { openTestGateway } from '../support/gateway';
import { realCatalogue } from '../support/processes';

const [older, newer] = [realCatalogue('pami-2025-03.xlsx'), realCatalogue('pami-2026-07.xlsx')];

const app = await openTestGateway('empty');
const { db, operator } = app;

describe.skipIf(!older || !newer)("PAMI's lists, which are not in the repository", () => {
  test(
    "2025, the distributor's own codes and 2026 leave no duplicate, rejected row or held price",
    { timeout: 180_000 },
    async () => {
      const load = (file: string | Buffer) =>
        operator.call(importFile, { kind: 'products' }, { file });
      const numbers = () =>
        db.select().from(productCodes).where(eq(productCodes.scheme, 'alfabeta'));
      expect((await load(readFileSync(older!))).rejected).toEqual([]);

      const rows = (await numbers()).map(({ code }, at) => `D${at};${code};Producto ${at}`);
      const own = await load(['Código;Alfabeta;Nombre', ...rows].join('\n'));
      expect(own).toMatchObject({ rejected: [], changes: { added: 0, changed: rows.length } });

      const report = await load(readFileSync(newer!));
      expect(report).toMatchObject({ imported: 8711, rejected: [], prices: { held: 0 } });
      expect(report.prices!.rose).toBeGreaterThan(5000);
      expect(await db.$count(products)).toBe(
        new Set((await numbers()).map(({ code }) => code)).size,
      );
      expect((await operator.call(searchDuplicates, {})).totalRows).toBe(0);
    },
  );
});
