import { endpoint, NOT_ON_SCREEN, SETS, THROUGH_EVENTS } from '../endpoint';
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
  pageSetting,
  string,
  text,
  type Infer,
} from '../fields';
import { READS, reason, seenVersion, WRITES } from './shared';
import { paymentRules } from './paymentRules';

const customer = object({
  kunnr: string,
  name: string,
  parentKunnr: nullable(string),
  centreId: nullable(string),
  /** In pesos. */
  creditLimit: number,
  disabled: boolean,
});

export const listCustomers = endpoint({
  id: 'listCustomers',
  method: 'GET',
  path: 'operator/v1/customers',
  needs: 'operator',
  rights: ['customers.read'],
  writes: false,
  request: nothing,
  response: list(customer),
});

export const setCustomerDisabled = endpoint({
  id: 'setCustomerDisabled',
  method: 'PUT',
  path: 'operator/v1/customers/{kunnr}/disabled',
  needs: 'operator',
  rights: ['customers.credit'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: SETS,
  request: object({ kunnr: text(40), disabled: boolean, version: seenVersion, reason }),
  response: customer,
});

export const setCreditLimit = endpoint({
  id: 'setCreditLimit',
  note: 'A later import of customers that has the column replaces it.',
  ...WRITES,
  method: 'PUT',
  path: 'operator/v1/customers/{kunnr}/credit-limit',
  rights: ['customers.credit'],
  refreshes: THROUGH_EVENTS,
  repeats: SETS,
  request: object({ kunnr: text(40), creditLimit: number, version: seenVersion, reason }),
  response: customer,
});

const standing = object({
  ...customer.shape,
  cuit: nullable(string),
  isExceeded: boolean,
  /** Overdue debt stops it from ordering. */
  isOverdue: boolean,
  /** Only for those who may read billing. `held` is for orders not yet invoiced, and `overdue` is what blocks it. */
  credit: optional(object({ debt: number, held: number, free: number, overdue: optional(number) })),
});
export type CustomerStanding = Infer<typeof standing>;

export const searchCustomers = endpoint({
  id: 'searchCustomers',
  note: 'By number, name or CUIT.',
  ...READS,
  method: 'POST',
  path: 'operator/v1/customers/search',
  rights: ['customers.read'],
  request: object({
    searchText: optional(text(200)),
    status: optional(oneOf('disabled', 'exceeded', 'overdue')),
    pageSetting: optional(pageSetting),
  }),
  response: list(standing),
});

const customerDetail = object({
  ...standing.shape,
  address: nullable(string),
  gln: nullable(string),
  discountPercentage: number,
  customerGroup: nullable(string),
  branches: array(object({ kunnr: string, name: string })),
  /** The debt by days past due, with `credit`. */
  ageing: optional(array(object({ name: string, documents: number, amount: number }))),
  terms: paymentRules,
  version: string,
});
export type CustomerDetail = Infer<typeof customerDetail>;

export const showCustomer = endpoint({
  id: 'showCustomer',
  ...READS,
  method: 'GET',
  path: 'operator/v1/customers/{kunnr}',
  rights: ['customers.read'],
  request: object({ kunnr: text(40) }),
  response: customerDetail,
});

export const viewAsCustomer = endpoint({
  id: 'viewAsCustomer',
  note: "A token that sees the portal as the pharmacy's owner does, for an hour, and writes nothing.",
  ...WRITES,
  path: 'operator/v1/customers/{kunnr}/view',
  rights: ['customers.view'],
  refreshes: NOT_ON_SCREEN,
  repeats: 'A repeat gives one more token, and is recorded as another visit.',
  request: object({ kunnr: text(40) }),
  response: object({ access_token: string }),
});

export const searchDiscounts = endpoint({
  id: 'searchDiscounts',
  note: "The rules that hold for a customer, today or later: its own, and then its group's.",
  ...READS,
  method: 'POST',
  path: 'operator/v1/customers/{kunnr}/discounts',
  rights: ['orders.place', 'billing.read', 'catalogue.edit'],
  request: object({ kunnr: text(40), pageSetting: optional(pageSetting) }),
  response: list(
    object({
      id: number,
      /** Null for the customer's own. */
      customerGroup: nullable(string),
      productName: nullable(string),
      lab: nullable(string),
      sector: nullable(string),
      startsOn: nullable(string),
      endsOn: nullable(string),
      percentage: nullable(number),
      netPrice: nullable(number),
    }),
  ),
});
