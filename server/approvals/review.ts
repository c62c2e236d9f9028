// What approving a waiting order would order, at this moment's prices and stock.
import { eq } from 'drizzle-orm';
import { reviewApproval, type ApprovalReview } from '../../src/core/contract/approvals';
import type { InputOf } from '../../src/core/contract/endpoint';
import { toPesos } from '../../src/core/rules/money';
import { nextCutoffs } from '../accounts/cutoffs';
import { isOwner, OWNER_PERMISSION } from '../accounts/owners';
import { findPharmacy } from '../accounts/pharmacies';
import { productsById } from '../catalogue/productRows';
import type { Viewer } from '../catalogue/Viewer';
import type { StockedProduct } from '../catalogue/toProductRow';
import { standingOf } from '../ledger/standing';
import { isOwnOrder } from '../orders/approvalRecord';
import { toResultLine } from '../orders/orderResult';
import { readOrders, totalsOfLines } from '../orders/OrderState';
import { creditRefusal } from '../orders/placeOrder';
import { packRulesOf, readQuantities } from '../orders/readQuantities';
import { supplyLine, type SuppliedLine } from '../orders/supplyLine';
import type { Order, OrderLine } from '../orders/tables';
import { orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import type { Caller, UserContext } from '../platform/http/route';
import { versionOf } from '../platform/versions';
import { findApproval } from './findApprovals';

type Trims = InputOf<typeof reviewApproval>['lines'];

/** A product's priced row, with what is left of its line as `cartUnits`. */
export interface Wanted extends StockedProduct {
  line: OrderLine;
}

export async function wantedNow(
  db: Db,
  viewer: Viewer,
  order: Order,
  trims: Trims = [],
): Promise<Wanted[]> {
  const state = only(await readOrders(db, eq(orders.id, order.id)));
  const quantities = readQuantities(state, trims, await packRulesOf(db, state));
  const byId = await productsById(
    db,
    viewer,
    state.lines.map(({ productId }) => productId),
  );
  return state.lines.flatMap((line) => {
    const row = byId.get(line.productId);
    return row ? { ...row, line, cartUnits: quantities.get(line.productId) ?? line.ordered } : [];
  });
}

/** Of the lines that are left. Any change of a quantity, a price or a shortage makes another. */
export function versionOfReview(lines: readonly SuppliedLine[]): string {
  const left = lines.filter(({ ordered }) => ordered > 0);
  return versionOf(
    left.map(({ productId, ordered, confirmed, net, tax }) => [
      productId,
      ordered,
      confirmed,
      net,
      tax,
    ]),
  );
}

export function whyNotDecide(order: Order, caller: Caller): string | undefined {
  if (isOwnOrder(order, caller))
    return 'Nadie aprueba ni rechaza su propio pedido: lo decide otro titular.';
  const mayOrder = caller.permissions.includes('comprar:Generar') && !caller.impersonator;
  return mayOrder && isOwner(caller.user) && caller.permissions.includes(OWNER_PERMISSION)
    ? undefined
    : 'Solo un titular puede decidirlo.';
}

export async function review({
  db,
  caller,
  input,
  now,
}: UserContext<InputOf<typeof reviewApproval>>): Promise<ApprovalReview> {
  const { row, order, approval } = await findApproval(db, caller, input.orderNumber);
  const isWaiting = order.status === 'awaiting';
  const viewer = { pharmacy: await findPharmacy(db, order.kunnr), now };
  return {
    ...row,
    note: order.note,
    pickUpInStore: order.pickUpInStore,
    trimmed: approval.trimmed,
    now: isWaiting
      ? await priceNow(db, viewer, await wantedNow(db, viewer, order, input.lines))
      : undefined,
    canDecide: isWaiting && !whyNotDecide(order, caller),
    canWithdraw: isWaiting && isOwnOrder(order, caller) && !caller.impersonator,
  };
}

async function priceNow(
  db: Db,
  { pharmacy, now }: Viewer,
  wanted: readonly Wanted[],
): Promise<ApprovalReview['now']> {
  const priced = wanted.map((product) => ({
    product,
    line: supplyLine(product, product.stock, pharmacy),
  }));
  const supplied = priced.map(({ line }) => line);
  const { total } = totalsOfLines(supplied);
  const [cutoff] = await nextCutoffs(db, pharmacy.centreId, now);
  return {
    lines: priced.map(({ product: { line: stored, minOrder, paq }, line }) => ({
      ...toResultLine(line),
      asked: stored.ordered,
      minOrder,
      paq,
    })),
    total: toPesos(total),
    cutoffDate: cutoff?.at.toISOString() ?? null,
    refusal: creditRefusal(await standingOf(db, pharmacy, now), total)?.message ?? null,
    version: versionOfReview(supplied),
  };
}
