import { expect, test } from 'vitest';
import { rejectOrder } from '../../src/core/contract/approvals';
import {
  downloadFileResponse,
  getDraft,
  getFileResponse,
} from '../../src/core/contract/orderFiles';
import { approve, openChain } from '../support/approvals';
import { confirm, csv, faltasOf, fileOrdering } from '../support/fileOrdering';
import { openTestGateway } from '../support/gateway';

const market = await openTestGateway();
const { upload } = fileOrdering(market);

test("a file's order waits with no response, and once approved has its faltas, trimmed lines too", async () => {
  const { owner, buyer } = await openChain(market, { orderLimit: 0 });
  const whole = await market.addProduct({ monthlyCap: 4 });
  const [short, trimmed, removed] = [
    await market.addProduct({ stock: 2 }),
    await market.addProduct(),
    await market.addProduct(),
  ];
  const file = csv([whole, 4], [short, 5], [trimmed, 6], [removed, 1], ['7790000000003', 2]);
  await upload(buyer, file);
  await expect(confirm(buyer)).rejects.toMatchObject({ code: 'needs_approval' });
  const { orderNumber } = await confirm(buyer, { acceptsApproval: true });
  expect(await buyer.call(getFileResponse, { orderNumber })).toMatchObject({
    unplaced: 'awaiting',
    faltas: [],
  });
  await expect(buyer.call(downloadFileResponse, { orderNumber })).rejects.toMatchObject({
    code: 'not_placed',
  });

  await approve(owner, orderNumber, [
    { idProduct: trimmed, quantity: 2 },
    { idProduct: removed, quantity: 0 },
  ]);
  expect(await faltasOf(buyer, { orderNumber })).toMatchObject([
    { line: 3, missing: 3, reason: expect.stringMatching(/stock/i) },
    { line: 4, missing: 4, reason: expect.stringMatching(/recortó/) },
    { line: 5, missing: 1, reason: expect.stringMatching(/recortó/) },
    { line: 6, missing: 2 },
  ]);
});

test('the same file again is a repeat while its order waits, and not once it is rejected', async () => {
  const { owner, buyer } = await openChain(market, { orderLimit: 0 });
  const file = csv([await market.addProduct(), 4]);
  await upload(buyer, file);
  const { orderNumber } = await confirm(buyer, { acceptsApproval: true });
  await upload(buyer, file);
  const orderedBefore = async () => (await buyer.call(getDraft)).draft!.orderedBefore;
  expect(await orderedBefore()).toMatchObject({ orderNumber });
  await owner.call(rejectOrder, { orderNumber, reason: 'No hace falta' });
  expect(await orderedBefore()).toBeNull();
  expect((await buyer.call(getFileResponse, { orderNumber })).unplaced).toBe('rejected');
});
