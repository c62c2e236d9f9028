import { endpoint } from '../../src/core/contract/endpoint';
import { nothing, number, object, type Infer } from '../../src/core/contract/fields';

/** How many of each the cut-off closed or made, and the pesos that it invoiced. */
const cutoffReport = object({
  orders: number,
  deliveries: number,
  invoices: number,
  backOrders: number,
  total: number,
});
export type CutoffReport = Infer<typeof cutoffReport>;

export const runCutoff = endpoint({
  method: 'POST',
  path: 'operator/v1/cutoff',
  needs: 'operator',
  writes: true,
  request: nothing,
  response: cutoffReport,
});
