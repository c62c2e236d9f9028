/** What the console shows across domains. Each part comes only to those with the right to it. */
import { endpoint } from '../endpoint';
import {
  array,
  boolean,
  list,
  nothing,
  nullable,
  number,
  object,
  oneOf,
  optional,
  string,
  text,
  type Infer,
} from '../fields';
import { webhookStatus } from './erp';
import { returnPolicyFields } from './returns';
import { READS } from './shared';

const OPENS = { ...READS, method: 'GET', rights: ['console.open'] } as const;

export const getPulse = endpoint({
  id: 'getPulse',
  note: 'It changes whenever anything happens, and costs next to nothing to ask for.',
  ...OPENS,
  path: 'operator/v1/pulse',
  request: nothing,
  response: object({ pulse: string }),
});

const today = object({
  /** The open orders, by the cut-off that they wait for. */
  cutoffs: optional(
    array(
      object({
        cutoffAt: nullable(string),
        orders: number,
        total: number,
        lastOrderNumber: string,
      }),
    ),
  ),
  heldOrders: optional(number),
  uninvoicedOrders: optional(number),
  deliveriesToDispatch: optional(number),
  heldPrices: optional(number),
  returnsToDecide: optional(number),
  disabledCustomers: optional(number),
  exceededCustomers: optional(number),
  /** Absent while the general block is off and no customer's own holds. */
  overdueCustomers: optional(number),
  webhook: optional(webhookStatus),
  /** `owed` are those that the mail server has not taken. */
  mail: optional(object({ hasServer: boolean, owed: number })),
  /** When a file of each kind was last stored. */
  imports: optional(object({ products: nullable(string), stock: nullable(string) })),
  /** Price lists that waited for their day, and then failed or had rejected rows. */
  listsToReview: optional(number),
  hasCustomers: boolean,
  hasProducts: boolean,
});
export type Today = Infer<typeof today>;

export const getToday = endpoint({
  id: 'getToday',
  note: 'The work that is waiting.',
  ...OPENS,
  path: 'operator/v1/today',
  request: nothing,
  response: today,
});

const hit = object({
  kind: oneOf('customer', 'order', 'delivery', 'invoice', 'return', 'product', 'lot'),
  /** What shows it. A lot's is its product's, and its `title` is the lot. */
  id: string,
  title: string,
  detail: string,
});
export type Hit = Infer<typeof hit>;

export const findAnything = endpoint({
  id: 'findAnything',
  note: 'The first few of each kind.',
  ...OPENS,
  path: 'operator/v1/search',
  request: object({ searchText: text(200) }),
  response: list(hit),
});

export const getSettings = endpoint({
  id: 'getSettings',
  ...READS,
  method: 'GET',
  path: 'operator/v1/settings',
  rights: ['settings.edit'],
  request: nothing,
  response: object({
    billing: oneOf('self', 'erp'),
    orderChanges: boolean,
    paymentDays: number,
    overdueDays: nullable(number),
    /** The same in words. */
    overdueBlock: string,
    returnPolicy: returnPolicyFields,
    versions: object({ paymentDays: string, overdueDays: string, returnPolicy: string }),
  }),
});
