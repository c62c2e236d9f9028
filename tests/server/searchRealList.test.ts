import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { importFile } from '../../src/core/contract/operator/imports';
import { searchProducts } from '../../src/core/contract/search';
import { EXAMPLES } from '../support/buyerQueries';
import { openTestGateway } from '../support/gateway';
import { realCatalogue } from '../support/processes';

const file = realCatalogue('pami-2026-07.xlsx');
const { addBuyer, operator } = await openTestGateway('empty');
const buyer = await addBuyer();

describe.skipIf(!file)('on pami-2026-07.xlsx, which is not in the repository', () => {
  beforeAll(async () => {
    await operator.call(importFile, { kind: 'products' }, { file: readFileSync(file!) });
  });

  test.each([
    ...EXAMPLES,
    { text: 'euthyrox 50', first: '^EUTHYROX 50 mcg' },
    { text: 'levotiroxina 50 mcg', first: ' 50 mcg' },
    { text: 'omeprazol capsulas', first: '^(DANLOX|GASTEC|ULCOZOL) .*cáps' },
    { text: 'tafirol 1000', first: '^TAFIROL 1 G' },
  ])('$text puts the right product first', async ({ text, first }) => {
    const { rowList, correctedText } = await buyer.call(searchProducts, { searchText: text });
    expect(rowList[0]?.productName).toMatch(new RegExp(first, 'i'));
    expect(correctedText).toBeUndefined();
  });
});
