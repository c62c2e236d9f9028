/** How buyers type, on a small made-up list written in the manner of the real ones. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getFacets } from '../../src/core/contract/finding';
import { importFile } from '../../src/core/contract/operator/imports';
import { searchProducts } from '../../src/core/contract/search';
import { openTestGateway } from '../support/gateway';

const { addBuyer, addProduct, operator } = await openTestGateway('empty');

const LIST = `
TIROVAL | 25 mcg comp.birran.x 50 | levotiroxina | Huemul
TIROVAL | 50 mcg comp.birran.x 50 | levotiroxina | Huemul
TIROVAL | 100 mcg comp.birran.x 50 | levotiroxina | Huemul
T4 CEIBAL | 25 mcg comp.x 50 | levotiroxina | Ceibal
DULVEN | 30 mg cáps.x 10 | duloxetina | Huemul
DULVEN | 30 mg cáps.x 30 | duloxetina | Huemul
DULVEN | 60 mg comp.x 30 | duloxetina | Huemul
PRESAR A | 5/50 mg comp.rec.x 30 | amlodipina+losartán | Ceibal
PRESAR D | 50/12.5 mg comp.rec.x 30 | losartán+hidrocloroti. | Ceibal
PRESAR | 50 mg comp.rec.x 30 | losartán | Ceibal
PRESAR | 50 mg comp.lib.prol.x 30 | losartán | Ceibal
PRESAR 100 | comp.rec.x 30 | losartán | Ceibal
PRESAR D | 100/25mg comp.recx28 | losartán+hidrocloroti. | Ceibal
LOSARTAN HCT | 50 mg/12.5 mg comp.x 60 | losartán+hidroclorotiazida | Lanín
BIPRES | 5/10 mg comp.x 30 | perindopril+amlodipina | Lanín
BIPRES | 10/10 mg comp.x 30 | perindopril+amlodipina | Lanín
FEBRAL 1 G | comp.ran.x 50 | paracetamol | Lanín
FEBRAL | 500 mg comp.x 20 | paracetamol | Lanín
FEBRAL | 100 mg/ml gts.x 20 ml | paracetamol | Lanín
FEBRAL COMPLEX | 500 mg comp.x 10 | paracetamol+cafeína | Lanín
FEBRALGIN | 500 mg comp.x 10 | dipirona | Ceibal
AFEBRIL | 500 mg comp.x 10 | paracetamol | Febral
PARACETAMOL HUEMUL | 1000 mg comp.x 30 | paracetamol | Huemul
SULFAX | comp.x 20 | sulfametoxazol | Huemul
SULFAX | jbe.x 100 ml | sulfametoxazol | Huemul
SULFAX | cr.x 30 g | sulfametoxazol | Huemul
SULFAX | iny.a.x 5 x 2 ml | sulfametoxazol | Huemul
SULFAX | 0.3% sol.oft.x 5 ml | sulfametoxazol | Huemul
SULFAX | 250 mg/5 ml susp.x 60 ml | sulfametoxazol | Huemul
CARVEX CR | 3.125 mg comp.x 28 | carvedilol | Ceibal
LANX 30 | cáps.x 14 | lansoprazol | Ceibal
LIPAX 36 | 20 mg comp.x 4 | atorvastatín | Ceibal
PAÑAL NUBE | x 30 |  | Ceibal`;

const shownNames: string[] = [];
for (const line of LIST.trim().split('\n')) {
  const [name, presentation, drug, lab] = line.split(' | ');
  await addProduct({ name, presentation, drug, lab });
  shownNames.push(`${name} ${presentation}`);
}
// ANMAT gives the strength with the drug, and the form a column.
await addProduct({
  name: 'Tensal Plus',
  presentation: '2 Blister Por 14 Unidades',
  form: 'Comprimido Recubierto',
  drug: 'Hidroclorotiazida 12,5 Mg + Candesartan 16 Mg',
});
const TENSAL = 'Tensal Plus 2 Blister Por 14 Unidades';
const buyer = await addBuyer();

const search = (searchText: string, more = {}) =>
  buyer.call(searchProducts, { searchText, ...more });
const names = async (text: string, more = {}) =>
  (await search(text, more)).rowList.map((row) => row.productName);

async function expectFirst(text: string, name: string) {
  const { rowList, correctedText } = await search(text);
  expect({ first: rowList[0]?.productName, correctedText }).toEqual({ first: name });
}

describe('numbers', () => {
  test.each([
    ['tiroval 50', 'TIROVAL 50 mcg comp.birran.x 50'],
    ['levotiroxina 50 mcg', 'TIROVAL 50 mcg comp.birran.x 50'],
    ['tiroval 0,05mg', 'TIROVAL 50 mcg comp.birran.x 50'],
    ['tiroval 50 µg', 'TIROVAL 50 mcg comp.birran.x 50'],
    ['dulven 30 30', 'DULVEN 30 mg cáps.x 30'],
    ['dulven 30 10', 'DULVEN 30 mg cáps.x 10'],
    ['dulven 30mgx30', 'DULVEN 30 mg cáps.x 30'],
    ['dulven x 60 mg', 'DULVEN 60 mg comp.x 30'],
    ['dulven 30 mg 30 capsulas', 'DULVEN 30 mg cáps.x 30'],
    ['febral 1000', 'FEBRAL 1 G comp.ran.x 50'],
    ['febral 1.000 mg', 'FEBRAL 1 G comp.ran.x 50'],
    ['febral 0.5 gr', 'FEBRAL 500 mg comp.x 20'],
    ['paracetamol huemul 1g', 'PARACETAMOL HUEMUL 1000 mg comp.x 30'],
    ['presar 50/12,5 mg', 'PRESAR D 50/12.5 mg comp.rec.x 30'],
    ['losartan 50/12.5 x60', 'LOSARTAN HCT 50 mg/12.5 mg comp.x 60'],
    ['presar 100/25 x 28', 'PRESAR D 100/25mg comp.recx28'],
    ['presar 100 mg', 'PRESAR 100 comp.rec.x 30'],
    ['bipres 10/10', 'BIPRES 10/10 mg comp.x 30'],
    ['carvedilol 3,125', 'CARVEX CR 3.125 mg comp.x 28'],
    ['lanx 30 mg', 'LANX 30 cáps.x 14'],
    ['sulfax x 100 ml', 'SULFAX jbe.x 100 ml'],
    ['sulfax 30 g', 'SULFAX cr.x 30 g'],
    ['sulfax 0,3 %', 'SULFAX 0.3% sol.oft.x 5 ml'],
    ['sulfax 250/5', 'SULFAX 250 mg/5 ml susp.x 60 ml'],
    ['tensal 16/12,5 mg comp x 28', TENSAL],
  ])('"%s" puts %s first', expectFirst);

  test.each([
    'tiroval 50 mg',
    'tirobal 75 mcg',
    't4 ceibal 50 mcg',
    'dulven 30 60',
    'dulven 10 mg',
    'dulven 10 x 10',
    'dulven 60 x 10',
    'bipres 10/5',
    'lipax 36 mg',
    'dulven 30 mg/ml',
  ])('"%s" is not answered with another strength or box', async (text) => {
    expect(await search(text)).toEqual({ totalRows: 0, rowList: [] });
  });

  test.each([
    ['dulven 10', 'dulven x 10', 'DULVEN 30 mg cáps.x 10'],
    ['sulfax 100', 'sulfax x 100', 'SULFAX jbe.x 100 ml'],
  ])(
    '"%s" is no strength of that medicine, and is said to be read as "%s"',
    async (text, correctedText, productName) => {
      expect(await search(text)).toMatchObject({ correctedText, rowList: [{ productName }] });
    },
  );

  test('no filter or sort turns a strength into a box size', async () => {
    expect(await names('levotiroxina 50', { lab: 'Ceibal' })).toEqual([]);
    expect(await names('levotiroxina 50', { propertyName: 'DES' })).toEqual([
      'TIROVAL 50 mcg comp.birran.x 50',
    ]);
  });

  test('every product is found by the name that it is shown with', async () => {
    for (const name of [...shownNames, TENSAL]) await expectFirst(name, name);
  });
});

describe('words', () => {
  test.each([
    ['sulfax jarabe', 'SULFAX jbe.x 100 ml'],
    ['jarabes sulfax', 'SULFAX jbe.x 100 ml'],
    ['sulfax crema', 'SULFAX cr.x 30 g'],
    ['sulfax ampolla', 'SULFAX iny.a.x 5 x 2 ml'],
    ['sulfax solución oftálmica', 'SULFAX 0.3% sol.oft.x 5 ml'],
    ['sulfax tabletas', 'SULFAX comp.x 20'],
    ['febral en gotas', 'FEBRAL 100 mg/ml gts.x 20 ml'],
    ['tensal comprimidos recubiertos', TENSAL],
    ['pañales', 'PAÑAL NUBE x 30'],
    ['atorvastatina', 'LIPAX 36 20 mg comp.x 4'],
    ['presar con hidroclorotiazida 50', 'PRESAR D 50/12.5 mg comp.rec.x 30'],
  ])('"%s" puts %s first', expectFirst);

  test('a whole word comes before a start, a name before a laboratory, and plain before variant', async () => {
    expect(await names('febral 500')).toEqual([
      'FEBRAL 500 mg comp.x 20',
      'FEBRAL COMPLEX 500 mg comp.x 10',
      'FEBRALGIN 500 mg comp.x 10',
      'AFEBRIL 500 mg comp.x 10',
    ]);
    await expectFirst('febral 500 comp', 'FEBRAL 500 mg comp.x 20');
    await expectFirst('paracetamol 1 g', 'PARACETAMOL HUEMUL 1000 mg comp.x 30');
  });

  test('a drug alone comes before its combinations, even one named after it', async () => {
    expect(await names('losartan 50')).toEqual([
      'PRESAR 50 mg comp.rec.x 30',
      'PRESAR 50 mg comp.lib.prol.x 30',
      'LOSARTAN HCT 50 mg/12.5 mg comp.x 60',
      'PRESAR D 50/12.5 mg comp.rec.x 30',
      'PRESAR A 5/50 mg comp.rec.x 30',
    ]);
  });

  test('the product stays among the results while its words are typed', async () => {
    const text = 'dulven 30 mg capsulas x';
    for (let length = 3; length <= text.length; length++) {
      // Half a number is another number.
      if (text.slice(0, length).endsWith('3')) continue;
      const { rowList, correctedText } = await search(text.slice(0, length));
      expect(rowList.map((row) => row.productName)).toContain('DULVEN 30 mg cáps.x 10');
      expect(correctedText).toBeUndefined();
    }
  });

  test('a later import that renames a product changes how it is found', async () => {
    const load = (file: string) => operator.call(importFile, { kind: 'products' }, { file });
    await load('codigo;nombre;presentacion;precio\nZ1;ZORZAL;1 g comp.x 8;10');
    await load('codigo;nombre;presentacion;precio\nZ1;CHINGOLO;500 mg jbe.x 90 ml;10');
    expect(await names('chingollo 0.5 g jarabe')).toEqual(['CHINGOLO 500 mg jbe.x 90 ml']);
    expect(await names('chingolo 1 g')).toEqual([]);
  });
});

describe('a word that matches nothing', () => {
  test.each([
    ['tiroval 50 jarabe', 'jarabe', 'tiroval 50', 'TIROVAL 50 mcg comp.birran.x 50'],
    ['tirobal oferta 50 mcg', 'oferta', 'tiroval 50 mcg', 'TIROVAL 50 mcg comp.birran.x 50'],
    ['necesito dulven 60', 'necesito', 'dulven 60', 'DULVEN 60 mg comp.x 30'],
    ['dulven 30 comprimidos', 'comprimidos', 'dulven 30', 'DULVEN 30 mg cáps.x 10'],
    ['carvex crema', 'crema', 'carvex', 'CARVEX CR 3.125 mg comp.x 28'],
  ])('is left out of "%s", and named', async (text, ignoredWord, correctedText, first) => {
    const found = await search(text);
    expect(found).toMatchObject({ ignoredWord, correctedText });
    expect(found.rowList[0]?.productName).toBe(first);
  });

  test.each([
    'omeprazol 500 mg comprimidos',
    'omeprazol complex',
    'lanin omeprazol',
    'dulven uno dos',
  ])('is not left out of "%s"', async (text) => {
    expect(await search(text)).toEqual({ totalRows: 0, rowList: [] });
  });

  test('is not left out to satisfy a filter', async () => {
    expect(await search('paracetamol gotas', { lab: 'Huemul' })).toEqual({
      totalRows: 0,
      rowList: [],
    });
  });

  test.each(['levotiroxina 25 jarabe', 'levotiroxna 25', 'paracetamol 10', 'paracetamol 1 g'])(
    'the filters count what "%s" finds',
    async (searchText) => {
      const { values } = await buyer.call(getFacets, { searchText });
      expect(values).toHaveLength(2);
      for (const { value: lab, count } of values) {
        expect((await search(searchText, { lab })).totalRows).toBe(count);
      }
    },
  );
});

describe('the order', () => {
  const [best, byName] = ['FEBRAL 500 mg comp.x 20', 'AFEBRIL 500 mg comp.x 10'];

  test.each([
    [{}, best],
    [{ propertyName: 'DES', orderType: 'A', bestFirst: true }, best],
    [{ SearchType: 'All', lab: 'Lanín' }, best],
    [{ propertyName: 'DES', orderType: 'A' }, byName],
    [{ propertyName: 'DES', orderType: 'D' }, 'FEBRALGIN 500 mg comp.x 10'],
    [{ propertyName: 'LAB', orderType: 'A' }, 'FEBRALGIN 500 mg comp.x 10'],
  ])('with %j starts at %s', async (sort, first) => {
    expect((await names('febral 500', sort))[0]).toBe(first);
  });

  test('is by name with no text', async () => {
    expect((await names('', { lab: 'Lanín' }))[0]).toBe('BIPRES 5/10 mg comp.x 30');
  });
});

test('a typed strength is never answered by another', async () => {
  // The same numbers are strengths and box sizes, and not every strength comes in every form or box.
  const sizes = [10, 30, 50, 100, 1000];
  const strengthOf = new Map<string, number>();
  for (const [row, milligrams] of sizes.entries()) {
    for (const box of sizes.filter((_, column) => (row + column) % 2)) {
      const written = row % 2 ? `${milligrams} mg` : `${milligrams / 1000} g`;
      const presentation = `${written} ${row % 3 ? 'comp.' : 'cáps.'}x ${box}`;
      strengthOf.set(await addProduct({ name: 'QUILMAX', presentation }), milligrams);
    }
  }
  const typed = fc.record({
    brand: fc.constantFrom('quilmax', 'quil', 'qiulmax'),
    milligrams: fc.constantFrom(...sizes),
    unit: fc.constantFrom<[string, number]>(['', 1], ['mg', 1], [' g', 0.001], [' mcg', 1000]),
    point: fc.constantFrom('.', ','),
    word: fc.constantFrom('', 'comprimidos', 'capsulas', 'jarabe', 'oferta'),
    box: fc.constantFrom('', ...sizes.flatMap((size) => [`x${size}`, `x ${size}`, `${size}`])),
  });
  await fc.assert(
    fc.asyncProperty(
      typed,
      async ({ brand, milligrams, unit: [unit, factor], point, word, box }) => {
        const strength = String(milligrams * factor).replace('.', point) + unit;
        const { rowList } = await search([brand, strength, word, box].join(' '));
        expect(rowList.filter((row) => strengthOf.get(row.id) !== milligrams)).toEqual([]);
        if (!box) expect(rowList).not.toEqual([]);
      },
    ),
    { numRuns: 200 },
  );
});
