/** Ordering for a customer, at its prices and limits. None of it touches the pharmacy's cart. */
import { MAX_NOTE_LENGTH, MAX_VALE_LENGTH } from '../../rules/orderStatus';
import { MAX_QUANTITY } from '../../rules/quantity';
import { endpoint, THROUGH_EVENTS } from '../endpoint';
import {
  array,
  boolean,
  integer,
  limited,
  nullable,
  number,
  object,
  optional,
  string,
  text,
  type Infer,
} from '../fields';
import { orderLine, orderResult } from '../orders';
import { searchProducts } from '../search';
import { READS, reason, seenVersion, WRITES } from './shared';

const PATH = 'operator/v1/customers/{kunnr}';
const PREPARES = { ...READS, method: 'POST', rights: ['orders.place'] } as const;

const kunnr = text(40);

const MAX_LINES = 2000;

/** `code` is a product's id, a barcode or the distributor's own code. */
const lines = limited(
  array(
    object({
      code: text(40),
      quantity: integer(1, MAX_QUANTITY),
      valeNumber: optional(text(MAX_VALE_LENGTH)),
    }),
  ),
  (given) => given.length <= MAX_LINES,
  { maxItems: MAX_LINES },
);

export const searchForCustomer = endpoint({
  id: 'searchForCustomer',
  ...PREPARES,
  path: `${PATH}/products`,
  request: object({ kunnr, searchText: text(200) }),
  response: searchProducts.response,
});

const pastedLine = object({
  text: string,
  idProduct: optional(string),
  quantity: optional(number),
  /** Why it cannot be ordered as it is. */
  problem: optional(string),
});
export type PastedLine = Infer<typeof pastedLine>;

export const readPastedOrder = endpoint({
  id: 'readPastedOrder',
  note: "Reads a list as a pharmacy's own would be read. If it can be read in several ways, it gives `choices` for `layout` and no lines.",
  ...PREPARES,
  path: `${PATH}/paste`,
  request: object({ kunnr, text: text(200_000), layout: optional(text(40)) }),
  response: object({
    lines: array(pastedLine),
    choices: array(object({ layout: string, caption: string })),
  }),
});

const quote = object({
  lines: array(object({ ...orderLine.shape, needsVale: boolean, note: nullable(string) })),
  total: number,
  freeCredit: number,
  cutoffAt: nullable(string),
  /** Why the order would be refused. */
  refusal: nullable(string),
  version: string,
});
export type Quote = Infer<typeof quote>;

export const quoteForCustomer = endpoint({
  id: 'quoteForCustomer',
  note: 'What an order of these lines would get now. Lines of one product are added together.',
  ...PREPARES,
  path: `${PATH}/quote`,
  request: object({ kunnr, lines }),
  response: quote,
});

export const placeForCustomer = endpoint({
  id: 'placeForCustomer',
  note: "The order carries its caller's name, and the pharmacy is told. With a quote's `version`, other prices or units get 409.",
  ...WRITES,
  path: `${PATH}/orders`,
  rights: ['orders.place'],
  refreshes: THROUGH_EVENTS,
  takesKey: true,
  request: object({
    kunnr,
    lines,
    /** In place of the `Idempotency-Key` header. */
    reference: optional(text(100)),
    pickUpInStore: optional(boolean),
    note: optional(text(MAX_NOTE_LENGTH)),
    version: seenVersion,
    reason,
  }),
  response: orderResult,
});
