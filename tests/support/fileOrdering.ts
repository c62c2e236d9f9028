/** What the gateway's tests of order files share. */
import { productCodes } from '../../server/catalogue/tables';
import { getDraft, getFileResponse } from '../../src/core/contract/orderFiles';
import { sendOrder } from '../../src/core/contract/orders';
import { inProcess, type Client } from './client';
import type { openTestGateway } from './gateway';
import { uploadThrough } from './orderFiles';

export function fileOrdering({ http, db }: Awaited<ReturnType<typeof openTestGateway>>) {
  const transport = inProcess(http);
  return {
    transport,
    upload: (
      buyer: Client,
      content: string | Buffer,
      options?: Parameters<typeof uploadThrough<never>>[3],
    ) => uploadThrough(transport, buyer.token, content, { ...options, to: undefined }),
    addCode: (id: string, scheme: string, code: string) =>
      db.insert(productCodes).values({ productId: Number(id), scheme, code }),
  };
}

/** Its first product is in line 2. */
export const csv = (...lines: unknown[][]) =>
  ['codigo;cantidad', ...lines.map((line) => line.join(';'))].join('\n');

export const confirm = (buyer: Client, input = {}, key?: string) =>
  buyer.call(
    sendOrder,
    { typeOrder: 2, ...input },
    { headers: key ? { 'idempotency-key': key } : {} },
  );

export const statuses = async (buyer: Client) =>
  (await buyer.call(getDraft)).rowList.map((row) => [row.status, row.units]);

export const faltasOf = async (buyer: Client, { orderNumber }: { orderNumber: string }) =>
  (await buyer.call(getFileResponse, { orderNumber })).faltas;
