/** An order that can still change. */
import { MAX_QUANTITY } from '../rules/quantity';
import { endpoint, SETS, THROUGH_EVENTS } from './endpoint';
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
import { orderLine, orderResult } from './orders';

const line = object({
  ...orderLine.shape,
  /** What its price was made from when it was ordered, for `priceLine` to price a lower quantity. */
  terms: object({
    pvp: number,
    discountPrice: number,
    tax: number,
    offerValues: array(object({ minimum: number, discountPercentage: number })),
  }),
  /** A lower quantity is 0, or at least `minOrder` and a multiple of `paq`. */
  minOrder: number,
  paq: number,
});

const order = object({
  ...orderResult.shape,
  lines: array(line),
  /** `awaiting`, `rejected`, `open`, `closed`, `shipped`, `delivered` or `cancelled`. A release may add others. */
  state: string,
  revision: number,
  /** Whether this user may change or cancel it now. */
  canChange: boolean,
  /** Until its cut-off. Null if it has none. */
  secondsLeft: nullable(number),
});
export type ChangeableOrder = Infer<typeof order>;

const PATH = 'pedidos/v2/orders/{orderNumber}';
const CHANGES = {
  method: 'POST',
  needs: ['comprar:Generar'],
  keyScopes: ['order'],
  writes: true,
  response: order,
} as const;

/** With a `revision` that is no longer the order's, a call gets 409 and changes nothing. */
const named = { orderNumber: text(20), revision: optional(integer(1, 1_000_000)) };

export const getOrder = endpoint({
  id: 'getOrder',
  method: 'GET',
  path: PATH,
  needs: ['comprar:Generar', 'historial:Consultar:pedidos'],
  keyScopes: ['order', 'read'],
  writes: false,
  shows: ['orders'],
  request: object({ orderNumber: text(20) }),
  response: order,
});

export const changeOrder = endpoint({
  id: 'changeOrder',
  note: 'Lowers the lines that it names. With none left, the order is cancelled. 409 after the cut-off.',
  ...CHANGES,
  path: `${PATH}/change`,
  refreshes: THROUGH_EVENTS,
  repeats: SETS,
  request: object({
    ...named,
    lines: array(object({ idProduct: text(40), quantity: integer(0, MAX_QUANTITY) })),
  }),
});

export const cancelOrder = endpoint({
  id: 'cancelOrder',
  note: 'Safe to repeat. Whoever made an order that awaits approval withdraws it with this.',
  ...CHANGES,
  path: `${PATH}/cancel`,
  request: object(named),
  refreshes: THROUGH_EVENTS,
  repeats: 'An order is cancelled once.',
});
