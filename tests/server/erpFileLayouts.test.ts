import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sendDocument } from '../../src/core/contract/operator/documents';
import { importFile } from '../../src/core/contract/operator/imports';
import { billByErp, erpDocument } from '../support/erp';
import { layouts, writeDocument } from '../support/erpFiles';
import { openTestGateway } from '../support/gateway';
import '../support/seed';

const gateway = await openTestGateway('empty');
const { operator, addBuyer, addProduct } = gateway;
await billByErp(gateway);
const [one, two] = [await addProduct(), await addProduct()];

test("a document in any layout reads as the call's", { timeout: 120_000 }, async () => {
  const { kunnr } = await addBuyer();
  const line = fc.record({
    pesos: fc.oneof(fc.constant(1000), fc.integer({ min: 1, max: 90_000 })),
    isTaxed: fc.boolean(),
    lots: fc.uniqueArray(fc.integer({ min: 1, max: 4 }), { maxLength: 3 }),
    hasSerials: fc.boolean(),
  });
  const contents = fc.record({
    type: fc.constantFrom('invoice', 'creditNote', 'debitNote'),
    lines: fc.array(line, { minLength: 1, maxLength: 2 }),
    perception: fc.constantFrom(0, 12.34, 1500),
  });
  await fc.assert(
    fc.asyncProperty(contents, layouts, async ({ type, lines, perception }, layout) => {
      const document = erpDocument({
        ...{ type, kunnr, cae: '76123456789012', dueOn: '2099-01-31' },
        lines: lines.map(({ pesos, isTaxed, lots, hasSerials }, at) => {
          const units = lots.reduce((sum, some) => sum + some, 0) || 3;
          return {
            ...{ code: [one, two][at], units, net: pesos * units },
            tax: isTaxed ? (pesos * units * 21) / 100 : 0,
            lots: lots.map((some) => ({
              ...{ lot: `L${some}`, expiresOn: '2098-06-30', units: some },
              serials: hasSerials ? Array.from({ length: some }, (_, n) => `s${some}x${n}`) : [],
            })),
          };
        }),
        otherTaxes: perception ? [{ name: 'IIBB Córdoba', amount: perception }] : [],
      });
      const report = await operator.call(
        importFile,
        { kind: 'invoices' },
        { file: writeDocument(document, layout).join('\n') },
      );
      expect(report.rejected).toEqual([]);
      expect(await operator.call(sendDocument, document)).toMatchObject({
        number: document.number,
        repeated: true,
      });
    }),
    { numRuns: 60 },
  );
});
