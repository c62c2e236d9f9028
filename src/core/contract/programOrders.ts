/** Quoting and ordering from a pharmacy's management program, with no cart. */
import { MAX_NOTE_LENGTH } from '../rules/orderStatus';
import { MAX_QUANTITY, parseQuantity } from '../rules/quantity';
import { endpoint, THROUGH_EVENTS, type InputOf } from './endpoint';
import {
  array,
  boolean,
  integer,
  lenient,
  limited,
  nullable,
  number,
  object,
  oneOf,
  optional,
  string,
  text,
  type Infer,
} from './fields';
import { orderResult } from './orders';

export const MAX_PROGRAM_LINES = 5000;
const MAX_CODE_LENGTH = 60;

const isCode = (code: string): boolean =>
  code.length <= MAX_CODE_LENGTH && !/[\0\p{Surrogate}]/u.test(code);

const askedLine = object({
  code: lenient(limited(string, isCode, { maxLength: MAX_CODE_LENGTH }), (given) =>
    Number.isSafeInteger(given) ? String(given) : '',
  ),
  quantity: lenient(integer(1, MAX_QUANTITY), (given) =>
    typeof given === 'string' ? (parseQuantity(given) ?? 0) : 0,
  ),
  /** Reads the code only as this. */
  scheme: optional(oneOf('troquel', 'alfabeta')),
  /** Of the official voucher, for a product that needs one. A quote ignores it. */
  valeNumber: optional(nullable(text(40))),
});

const askedLines = limited(array(askedLine), (lines) => lines.length <= MAX_PROGRAM_LINES, {
  maxItems: MAX_PROGRAM_LINES,
});

/** Another product, as an order of the units that the line lacks would get it. */
const standIn = object({
  idProduct: string,
  barcode: nullable(string),
  productName: string,
  available: number,
  unitPrice: number,
});
export type StandIn = Infer<typeof standIn>;

const answer = object({
  /** As it was sent. */
  code: string,
  /** Null, like the price, when the code names no single product. */
  idProduct: nullable(string),
  productName: nullable(string),
  barcode: nullable(string),
  /** Before tax, with the offer that all the lines of its product reach together. */
  unitPrice: nullable(number),
  taxRate: nullable(number),
  /** Why it gets fewer units than were asked. docs/programs.md lists them; a release may add others. */
  reason: nullable(string),
  /** The reason in Spanish, fit to show. */
  message: nullable(string),
  /** What an ambiguous code may name. */
  candidates: optional(array(object({ idProduct: string, productName: string }))),
  successor: optional(standIn),
  alternatives: optional(array(standIn)),
});
export type Answer = Infer<typeof answer>;

const quotedLine = object({
  ...answer.shape,
  /** 0 for one that could not be read. */
  quantity: number,
  available: number,
  pvp: nullable(number),
  offer: nullable(
    object({
      endsOn: nullable(string),
      tiers: array(object({ minimum: number, discountPercentage: number, unitPrice: number })),
    }),
  ),
  minOrder: nullable(number),
  packSize: nullable(number),
  needsVale: boolean,
});
export type QuotedLine = Infer<typeof quotedLine>;

export const quoteLines = endpoint({
  id: 'quoteLines',
  note: 'What an order of these lines would get now, with one answer for each, in their order. It reserves nothing.',
  method: 'POST',
  path: 'pedidos/v2/quote',
  needs: ['comprar:Consultar'],
  keyScopes: ['quote'],
  writes: false,
  request: object({ lines: askedLines }),
  response: object({
    kunnr: string,
    lines: array(quotedLine),
    /** With tax. */
    total: number,
    cutoffDate: nullable(string),
    /** For a caller that may order: why this order would be refused, or would need approval. */
    obstacle: nullable(object({ code: string, message: string })),
  }),
});
export type AskedLine = InputOf<typeof quoteLines>['lines'][number];

const orderedLine = object({
  ...answer.shape,
  /** As it was first asked, or 0 if that could not be read. */
  ordered: number,
  /** As the order now stands, after any trimming or change. */
  confirmed: number,
  /** Confirmed units that did not leave the warehouse. */
  unsent: number,
});
export type OrderedLine = Infer<typeof orderedLine>;

const programOrder = object({
  ...orderResult.shape,
  reference: string,
  kunnr: string,
  /** `awaiting`, `rejected`, `open`, `closed`, `shipped`, `delivered` or `cancelled`. A release may add others. */
  state: string,
  revision: number,
  lines: array(orderedLine),
});
export type ProgramOrder = Infer<typeof programOrder>;

const reference = text(100);

export const orderByReference = endpoint({
  id: 'orderByReference',
  note: 'Leaves the cart alone. The same reference gives the same order as it now stands, and 409 with other lines.',
  method: 'POST',
  path: 'pedidos/v2/orders',
  needs: ['comprar:Generar'],
  keyScopes: ['order'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: 'A repeat has the same reference, and gets the same order.',
  request: object({
    reference,
    lines: askedLines,
    pickUpInStore: optional(boolean),
    note: optional(text(MAX_NOTE_LENGTH)),
    /** Without it, an order past the caller's limit gets 409, and does not wait for approval. */
    acceptsApproval: optional(boolean),
  }),
  response: programOrder,
});

export const findOrderByReference = endpoint({
  id: 'findOrderByReference',
  note: 'After a 404, send the order again with the same reference: the first send may still be on its way.',
  method: 'GET',
  path: 'pedidos/v2/orders',
  needs: ['comprar:Generar', 'historial:Consultar:pedidos'],
  keyScopes: ['order', 'read'],
  writes: false,
  request: object({ reference }),
  response: programOrder,
});
