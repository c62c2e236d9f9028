/** An order as it now stands, with an answer for each line that its program sent. */
import { and, eq } from 'drizzle-orm';
import type { OrderedLine, ProgramOrder } from '../../src/core/contract/programOrders';
import { toPesos } from '../../src/core/rules/money';
import { resolveIds } from '../catalogue/matchCodes';
import type { Viewer } from '../catalogue/Viewer';
import { approvalOf, toOrderResult } from '../orders/orderResult';
import { unitsSent, type OrderState } from '../orders/OrderState';
import { orderRevisions, type Order, type OrderLine } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import {
  createAllocator,
  faultOf,
  IN_FULL,
  productIdOf,
  productsOf,
  type Products,
  type Why,
} from './askedLines';
import { whyShort, withStandIns } from './shortages';
import type { MatchedLine } from './tables';

/** `placed` is what was ordered of it before any change, and after any trimming. */
type Line = OrderLine & { placed: number };
type ShareOf = (units: number) => number;

const OF_THE_WHOLE: Partial<Record<Order['status'], Why>> = {
  awaiting: { reason: 'awaitingApproval', message: 'El pedido espera aprobación.' },
  rejected: { reason: 'rejected', message: 'El pedido no fue aprobado.' },
  cancelled: { reason: 'cancelled', message: 'El pedido fue cancelado.' },
};
const TRIMMED: Why = { reason: 'trimmed', message: 'Quien aprobó el pedido bajó la cantidad.' };
const CHANGED: Why = { reason: 'changed', message: 'La cantidad se bajó después de pedir.' };

export async function describeOrder(
  db: Db,
  viewer: Viewer,
  state: OrderState,
  stored: readonly MatchedLine[],
): Promise<Omit<ProgramOrder, 'reference'>> {
  const { order } = state;
  const lineOf = await linesByProduct(db, state);
  const asked = await followMerges(db, stored, lineOf);
  const products = await productsOf(db, viewer, asked);
  const allocate = createAllocator();
  const lines = asked.map((line) => {
    const productId = productIdOf(line);
    const named = { ...unordered(line, products), ...(!productId && faultOf(line, products)) };
    if (!productId) return named;
    const [own, shareOf] = [lineOf.get(productId), allocate(line)];
    const why = OF_THE_WHOLE[order.status] ?? whyFewer(line, own, shareOf, products);
    return { ...named, ...(own && supplied(own, shareOf)), ...why };
  });
  return {
    ...toOrderResult(order, []),
    kunnr: order.kunnr,
    state: order.status,
    revision: order.revision,
    approval: await approvalOf(db, order),
    lines: await withStandIns(db, viewer, lines, (line) => line.ordered - line.confirmed),
  };
}

async function linesByProduct(db: Db, { order, lines }: OrderState): Promise<Map<number, Line>> {
  const [first] = await db
    .select({ lines: orderRevisions.lines })
    .from(orderRevisions)
    .where(and(eq(orderRevisions.orderId, order.id), eq(orderRevisions.revision, 1)));
  const placed = first?.lines ?? lines;
  return new Map(
    lines.map((line, at) => [line.productId, { ...line, placed: placed[at]?.ordered ?? 0 }]),
  );
}

/** Merging a duplicate product moves the order's line to the one that is kept. */
async function followMerges(
  db: Db,
  asked: readonly MatchedLine[],
  lineOf: ReadonlyMap<number, Line>,
): Promise<MatchedLine[]> {
  const ids = asked.flatMap((line) => productIdOf(line) ?? []);
  const kept = await resolveIds(
    db,
    ids.filter((id) => !lineOf.has(id)),
  );
  return asked.map((line) => ({
    ...line,
    productIds: line.productIds.map((id) => kept.get(id) ?? id),
  }));
}

function unordered({ code, quantity, productIds }: MatchedLine, products: Products): OrderedLine {
  const product = productIds.length === 1 ? products.get(productIds[0] ?? 0) : undefined;
  return {
    code,
    ordered: quantity,
    confirmed: 0,
    unsent: 0,
    idProduct: product?.id ?? null,
    productName: product?.productName ?? null,
    barcode: product?.barcode ?? null,
    unitPrice: null,
    taxRate: null,
    ...IN_FULL,
  };
}

function supplied(line: Line, shareOf: ShareOf): Partial<OrderedLine> {
  const confirmed = shareOf(line.confirmed);
  return {
    confirmed,
    unsent: confirmed - shareOf(unitsSent(line)),
    productName: line.productName,
    ...(line.reason !== 'notForSale' && {
      unitPrice: toPesos(line.unitPrice),
      taxRate: line.taxRate,
    }),
  };
}

/** A line that was both lowered and short gives the shortage, as the pharmacy knows of the other. */
function whyFewer(
  { quantity }: MatchedLine,
  line: Line | undefined,
  shareOf: ShareOf,
  products: Products,
): Why {
  if (!line) return TRIMMED;
  const stillOrdered = shareOf(line.ordered);
  if (line.reason && shareOf(line.confirmed) < stillOrdered)
    return whyShort(line.reason, products.get(line.productId));
  if (stillOrdered === quantity) return IN_FULL;
  return stillOrdered < shareOf(line.placed) ? CHANGED : TRIMMED;
}
