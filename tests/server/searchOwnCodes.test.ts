import { expect, test } from 'vitest';
import { addLink, getFacets } from '../../src/core/contract/finding';
import { searchProducts } from '../../src/core/contract/search';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';

const { addBuyer, addProduct } = await openTestGateway('empty');

const levo = await addProduct({ name: 'TIROVAL', lab: 'Huemul' });
const syrup = await addProduct({ name: 'SULFAX', lab: 'Huemul' });
const dulven = await addProduct({ name: 'DULVEN', lab: 'Huemul' });

const head = await addBuyer();
const branch = await addBuyer({ parentKunnr: head.kunnr });
const stranger = await addBuyer();

const link = (buyer: Client, idClientProduct: string, idProduct: string) =>
  buyer.call(addLink, { idClientProduct, idProduct });
await link(head, '0457', levo);
await link(head, 'LEVOC', levo);
await link(head, 'DULVEN', syrup);
await link(head, 'AB 12', levo);
await link(branch, 'AB 12', syrup);

const find = async (buyer: Client, searchText: string, more = {}) =>
  (await buyer.call(searchProducts, { searchText, ...more })).rowList.map((row) => row.id);

test.each(['0457', '457', 'levoc', 'ab 12'])(
  'the own code "%s" finds its product',
  async (code) => {
    expect(await find(head, code)).toEqual([levo]);
  },
);

test("a branch has its head's codes under its own, and another pharmacy has neither", async () => {
  expect(await find(branch, '0457')).toEqual([levo]);
  expect(await find(branch, 'AB 12')).toEqual([syrup]);
  expect(await find(stranger, '0457')).toEqual([]);
});

test("an own code's product comes before what the same text matches", async () => {
  expect(await find(head, 'dulven')).toEqual([syrup, dulven]);
  expect(await find(head, 'dulven', { lab: 'Huemul' })).toEqual([syrup, dulven]);
});

test("the filters count an own code's product, and narrow it like any other", async () => {
  expect((await branch.call(getFacets, { searchText: '0457' })).values).toEqual([
    { dimension: 'lab', value: 'Huemul', count: 1 },
  ]);
  expect(await find(branch, '0457', { lab: 'Ceibal' })).toEqual([]);
});
