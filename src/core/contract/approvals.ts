// Orders past their buyer's limit, and the limits.
import { MAX_QUANTITY } from '../rules/quantity';
import { endpoint, SETS, THROUGH_EVENTS } from './endpoint';
import {
  array,
  boolean,
  integer,
  limited,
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
} from './fields';
import { orderLine, orderResult } from './orders';

export const MAX_REASON_LENGTH = 300;
/** In pesos. */
export const MAX_LIMIT = 100_000_000_000;

const approval = object({
  orderNumber: string,
  kunnr: string,
  pharmacyName: string,
  orderedBy: string,
  askedAt: string,
  /** What it would have cost when it was asked for. */
  amount: number,
  cause: string,
  /** `awaiting`, `approved`, `rejected` or `withdrawn`. */
  state: string,
  decidedBy: nullable(string),
  decidedAt: nullable(string),
  reason: nullable(string),
});
export type ApprovalRow = Infer<typeof approval>;

export const listApprovals = endpoint({
  id: 'listApprovals',
  note: "Those of the caller's pharmacy and its branches: the waiting ones, and then the latest.",
  method: 'POST',
  path: 'pedidos/v2/approvals',
  needs: ['comprar:Generar'],
  writes: false,
  shows: ['orders'],
  request: object({ onlyWaiting: optional(boolean), pageSetting: optional(pageSetting) }),
  response: list(approval),
});

/** `ordered` is what is left of `asked` after trimming. */
const reviewedLine = object({ ...orderLine.shape, asked: number, minOrder: number, paq: number });
export type ReviewedLine = Infer<typeof reviewedLine>;

const review = object({
  ...approval.shape,
  note: nullable(string),
  pickUpInStore: boolean,
  trimmed: array(object({ productName: string, asked: number, left: number })),
  /** While it waits: what approving it now would order. */
  now: optional(
    object({
      lines: array(reviewedLine),
      total: number,
      cutoffDate: nullable(string),
      /** Why the distributor would refuse it. */
      refusal: nullable(string),
      version: string,
    }),
  ),
  canDecide: boolean,
  canWithdraw: boolean,
});
export type ApprovalReview = Infer<typeof review>;

const PATH = 'pedidos/v2/orders/{orderNumber}';
const orderNumber = text(20);
const reason = text(MAX_REASON_LENGTH);
/** Lower quantities. A line that is left out stays as it was asked for. */
const lines = optional(array(object({ idProduct: text(40), quantity: integer(0, MAX_QUANTITY) })));

export const reviewApproval = endpoint({
  id: 'reviewApproval',
  note: "An order that had to wait, at this moment's prices and stock.",
  method: 'POST',
  path: `${PATH}/review`,
  needs: ['comprar:Generar'],
  writes: false,
  shows: ['orders', 'catalogue', 'status'],
  request: object({ orderNumber, lines }),
  response: review,
});

export const approveOrder = endpoint({
  id: 'approveOrder',
  note: 'Places it as it was reviewed. 409 if its `version` has changed since, or someone has decided.',
  method: 'POST',
  path: `${PATH}/approve`,
  needs: ['usuarios:Generar'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: 'An order is approved once, and the same version again gets its result.',
  request: object({ orderNumber, lines, version: text(64), reason: optional(reason) }),
  response: orderResult,
});

export const rejectOrder = endpoint({
  id: 'rejectOrder',
  method: 'POST',
  path: `${PATH}/reject`,
  needs: ['usuarios:Generar'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: 'An order is rejected once.',
  request: object({ orderNumber, reason }),
  response: nothing,
});

export const withdrawOrder = endpoint({
  id: 'withdrawOrder',
  note: 'For whoever made it. Unlike `cancel`, it never cancels an order that was approved meanwhile.',
  method: 'POST',
  path: `${PATH}/withdraw`,
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: 'An order is withdrawn once.',
  request: object({ orderNumber }),
  response: nothing,
});

/** A user who can order, or a key that can. Amounts are in pesos with taxes, and null is no limit. */
const spender = object({
  id: string,
  kind: oneOf('user', 'key'),
  name: string,
  /** A user's. */
  role: nullable(string),
  pharmacyName: string,
  orderLimit: nullable(number),
  monthLimit: nullable(number),
  spentInMonth: number,
  /** Whether the caller may change its limits. */
  isManageable: boolean,
  version: string,
});
export type SpenderRow = Infer<typeof spender>;

export const listLimits = endpoint({
  id: 'listLimits',
  method: 'GET',
  path: 'userbff/v2/limits',
  needs: ['usuarios:Generar'],
  writes: false,
  shows: ['users', 'orders'],
  request: nothing,
  response: list(spender),
});

const limit = nullable(
  limited(number, (pesos) => pesos >= 0 && pesos <= MAX_LIMIT, { minimum: 0, maximum: MAX_LIMIT }),
);

export const setLimits = endpoint({
  id: 'setLimits',
  note: 'With a limit of 0, every order waits.',
  method: 'PUT',
  path: 'userbff/v2/limits/{id}',
  needs: ['usuarios:Generar'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: SETS,
  request: object({
    id: text(40),
    orderLimit: limit,
    monthLimit: limit,
    version: optional(text(64)),
  }),
  response: nothing,
});
