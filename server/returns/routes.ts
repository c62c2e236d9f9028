import {
  clearReturnCart,
  createReturn,
  deleteReturn,
  getChannels,
  getLaboratories,
  getReturn,
  getReturnCart,
  searchExpiredGoods,
  searchGoods,
  searchReturns,
  sendReturnCart,
  setReturnLine,
} from '../../src/core/contract/returns';
import { pageOf } from '../../src/core/rules/paging';
import { CHANNEL_NAMES, type ReturnKind } from '../../src/core/rules/returns';
import { doOnce } from '../platform/http/doOnce';
import { idempotencyKeyOf } from '../platform/http/idempotencyKey';
import { route, type Route, type UserContext } from '../platform/http/route';
import { wholeList, type List } from '../platform/lists';
import { invalid } from '../platform/Refusal';
import { emptyReturnCart, editCart, readReturnCart, takeCart, type CartKey } from './cart';
import { deletePending } from './closeReturn';
import { findTheirReturn, listReturns, matchOwnReturns, matchReturns, readDetail } from './history';
import { readLine } from './lines';
import { policyFor } from './policy';
import { requestReturn, type ReturnRequest } from './requestReturn';
import { findGoods, laboratoriesOf } from './searchGoods';
import type { Line } from './sources';

type Typed = UserContext<{ type: ReturnKind; remittanceNumber?: string }>;
type Option = { id: string; name: string };

function cartOf({ caller, input, now }: Typed): CartKey {
  return { kunnr: caller.pharmacy.kunnr, type: input.type, now };
}

function requestOf(context: Typed): ReturnRequest {
  return {
    ...cartOf(context),
    userId: context.caller.user.id,
    idempotencyKey: idempotencyKeyOf(context.request),
    remittanceNumber: context.input.remittanceNumber,
  };
}

function withAll(options: Option[]): List<Option> {
  return wholeList([{ id: '', name: 'Todos' }, ...options]);
}

export const returnRoutes: Route[] = [
  route(searchGoods, ({ db, caller: { pharmacy }, input, now }) =>
    findGoods(db, { pharmacy, now }, input),
  ),

  route(searchExpiredGoods, ({ db, caller: { pharmacy }, input, now }) =>
    findGoods(db, { pharmacy, now }, { ...input, type: 'expired' }),
  ),

  route(getChannels, () =>
    withAll(Object.entries(CHANNEL_NAMES).map(([id, name]) => ({ id, name }))),
  ),

  route(getLaboratories, async ({ db, caller, input, now }) => {
    const policy = await policyFor(db, input.type ?? 'expired', now);
    const names = await laboratoriesOf(db, caller.pharmacy.kunnr, policy);
    return withAll(names.map((name) => ({ id: name, name })));
  }),

  route(getReturnCart, async (context) => {
    const cart = await readReturnCart(context.db, cartOf(context));
    const page = context.input.pageSetting;
    return page ? { ...cart, rowList: pageOf(cart.rowList, page.PageIndex, page.PageSize) } : cart;
  }),

  route(setReturnLine, async (context) => {
    const cart = cartOf(context);
    await doOnce(context, cart.kunnr, (tx) => editCart(tx, cart, context.input));
    return readReturnCart(context.db, cart);
  }),
  route(clearReturnCart, (context) =>
    emptyReturnCart(context.db, cartOf(context), context.input.cartVersion),
  ),

  route(sendReturnCart, (context) =>
    requestReturn(context.db, requestOf(context), (tx) =>
      takeCart(tx, cartOf(context), context.input.cartVersion),
    ),
  ),

  route(createReturn, (context) => {
    const { lines } = context.input;
    if (lines.some((line) => line.quantity === 0))
      throw invalid('La cantidad tiene que ser mayor que cero.');
    return requestReturn(context.db, requestOf(context), async (tx) => {
      const read: Line[] = [];
      for (const line of lines) read.push(await readLine(tx, cartOf(context), line));
      return read;
    });
  }),

  route(searchReturns, async (context) =>
    listReturns(context.db, await matchOwnReturns(context), context.input.pageSetting),
  ),

  route(getReturn, async (context) => readDetail(context.db, await findTheirReturn(context))),

  route(deleteReturn, async ({ db, caller: { pharmacy, user }, input, now }) => {
    await deletePending(db, { kunnr: pharmacy.kunnr, userId: user.id, now }, input.orderNumber);
    return listReturns(db, matchReturns(pharmacy.kunnr, {}));
  }),
];
