/** Why a line gets fewer units than it asked for, and what could be ordered in their place. */
import { and, eq, not, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Product } from '../../src/core/contract/product';
import type { Answer, StandIn } from '../../src/core/contract/programOrders';
import { toPesos } from '../../src/core/rules/money';
import { fitQuantity } from '../../src/core/rules/quantity';
import { alternativesToEach } from '../catalogue/alternatives';
import { productsById } from '../catalogue/productRows';
import type { Viewer } from '../catalogue/Viewer';
import { products } from '../catalogue/tables';
import type { StockedProduct } from '../catalogue/toProductRow';
import { ADJUSTMENT_NOTES, SHORTAGE_NOTES } from '../orderFiles/judgeLine';
import { supplyLine, type SuppliedLine } from '../orders/supplyLine';
import type { Db } from '../platform/database/Database';
import { idList } from '../platform/database/sql';
import type { Why } from './askedLines';

const MAX_ALTERNATIVES = 3;
/** The reasons that are the product's, and not the line's or the pharmacy's own doing. */
const REPLACEABLE = [...Object.keys(SHORTAGE_NOTES), 'discontinued'];

export function whyShort(reason: NonNullable<SuppliedLine['reason']>, product?: Product): Why {
  if (reason === 'notForSale' && product?.retirement)
    return { reason: 'discontinued', message: product.retirement };
  return {
    reason,
    message: reason === 'limit' && product ? nameLimit(product) : SHORTAGE_NOTES[reason],
  };
}

/** Says nothing of what is left of a cap, which an order has used up by the time it is answered. */
function nameLimit(product: Product): string {
  const { adjusted } = fitQuantity(product.cartUnits, { ...product, limitUnitsConsumed: null });
  if (adjusted) return ADJUSTMENT_NOTES[adjusted](product);
  const cap = product.limitUnitsConsumed;
  return cap === null ? SHORTAGE_NOTES.limit : `Supera tu cupo mensual de ${cap} unidades.`;
}

/** Gives each short line its product's successor or, if it has none, its alternatives. */
export async function withStandIns<Line extends Answer>(
  db: Db,
  viewer: Viewer,
  lines: Line[],
  lackOf: (line: Line) => number,
): Promise<Line[]> {
  const isShort = ({ reason }: Line): boolean => REPLACEABLE.includes(reason ?? '');
  const idsOf = (some: Line[]): number[] => [
    ...new Set(some.map((line) => Number(line.idProduct))),
  ];
  const short = lines.filter(isShort);
  const retired = short.filter(({ reason }) => reason === 'discontinued');
  const successors = await successorsOf(db, viewer, idsOf(retired));
  const alternatives = await alternativesToEach(
    db,
    viewer,
    idsOf(short).filter((id) => !successors.has(id)),
    MAX_ALTERNATIVES,
  );
  return lines.map((line) => {
    if (!isShort(line)) return line;
    const offer = (product: StockedProduct): StandIn => toStandIn(product, lackOf(line), viewer);
    const successor = successors.get(Number(line.idProduct));
    if (successor) return { ...line, successor: offer(successor) };
    const alike = alternatives.get(Number(line.idProduct)) ?? [];
    return { ...line, alternatives: alike.map(({ product }) => offer(product)) };
  });
}

/** Also one that has run out, as the program should still learn its code. */
async function successorsOf(
  db: Db,
  viewer: Viewer,
  ids: readonly number[],
): Promise<Map<number, StockedProduct | undefined>> {
  if (ids.length === 0) return new Map();
  const successor = alias(products, 'successor');
  const pairs = await db
    .select({ id: products.id, next: successor.id })
    .from(products)
    .innerJoin(successor, eq(successor.id, products.successorId))
    .where(and(sql`${products.id} = any(${idList(ids)})`, not(successor.isRetired)));
  const byId = await productsById(
    db,
    viewer,
    pairs.map(({ next }) => next),
  );
  return new Map(pairs.map(({ id, next }) => [id, byId.get(next)]));
}

function toStandIn(product: StockedProduct, units: number, { pharmacy }: Viewer): StandIn {
  const { id: idProduct, barcode, productName, stock } = product;
  const { confirmed, unitPrice } = supplyLine({ ...product, cartUnits: units }, stock, pharmacy);
  return { idProduct, barcode, productName, available: confirmed, unitPrice: toPesos(unitPrice) };
}
