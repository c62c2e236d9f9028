/** What a pharmacy's program reads to receive its goods and book its invoices. */
import { endpoint } from './endpoint';
import {
  array,
  boolean,
  integer,
  nullable,
  number,
  object,
  optional,
  string,
  text,
  type Infer,
} from './fields';

const goods = {
  productName: string,
  barcode: nullable(string),
  units: number,
  lots: array(
    object({ lot: string, expiresOn: nullable(string), units: number, serials: array(string) }),
  ),
};

/** `reference` is the program's own, for an order that had one. */
const orders = array(object({ orderNumber: string, reference: nullable(string) }));

const delivery = object({
  deliveryNumber: string,
  /** `preparing`, `dispatched` or `delivered`, or `cancelled` once nothing is left to send. */
  status: string,
  pickUpInStore: boolean,
  cutoffDate: string,
  dispatchedAt: nullable(string),
  deliveredAt: nullable(string),
  orders,
  /** `units` go in it, and `unsent` were confirmed and do not. */
  lines: array(object({ orderNumber: string, idProduct: string, ...goods, unsent: number })),
});
export type FedDelivery = Infer<typeof delivery>;

/** An invoice, or a note that corrects one. No amount is negated. */
const document = object({
  /** `invoice`, `creditNote` or `debitNote`. With its number, it names the document. */
  type: string,
  number: string,
  issuedAt: string,
  dueOn: nullable(string),
  cae: nullable(string),
  orders,
  /** The invoice that a note corrects, and the return that it settles. */
  invoiceNumber: nullable(string),
  returnNumber: nullable(string),
  /** The fiscal copy of a credit that the feed tells of under another number. Do not book both. */
  isCopy: boolean,
  /** An invoice that was credited whole, and whose orders were invoiced again. */
  isReplaced: boolean,
  lines: array(
    object({
      /** Null for what is no product, such as freight. */
      idProduct: nullable(string),
      ...goods,
      /** Null in Botica's own credit for a return, which is a share of the line's total. */
      net: nullable(number),
      tax: nullable(number),
      total: number,
    }),
  ),
  otherTaxes: array(object({ name: string, amount: number })),
  total: number,
});
export type FedDocument = Infer<typeof document>;

export const readFeed = endpoint({
  id: 'readFeed',
  note: "One branch's deliveries, invoices and notes, each as it now stands, and again after it changes. An entry has a `delivery` or a `document`.",
  method: 'GET',
  path: 'pedidos/v2/feed',
  needs: ['historial:Consultar:facturas'],
  writes: false,
  request: object({ after: optional(text(40)), take: optional(integer(1, 100)) }),
  response: object({
    entries: array(object({ delivery: optional(delivery), document: optional(document) })),
    /** The next call's `after`. */
    cursor: string,
    hasMore: boolean,
    /** For a program that wants no history. */
    endCursor: string,
  }),
});
