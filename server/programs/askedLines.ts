/** From a program's lines to an order's, which has one for each product, and back. */
import type { Answer } from '../../src/core/contract/programOrders';
import { formatInteger } from '../../src/core/rules/format';
import { MAX_QUANTITY } from '../../src/core/rules/quantity';
import { productRows } from '../catalogue/productRows';
import type { Viewer } from '../catalogue/Viewer';
import type { StockedProduct } from '../catalogue/toProductRow';
import type { Db } from '../platform/database/Database';
import type { MatchedLine } from './tables';

export type Products = ReadonlyMap<number, StockedProduct>;
export type Why = Pick<Answer, 'reason' | 'message' | 'candidates'>;

export const IN_FULL: Why = { reason: null, message: null };

/** The product that a line orders, unless the line is bad. */
export function productIdOf({ productIds, quantity }: MatchedLine): number | undefined {
  return productIds.length === 1 && quantity > 0 ? productIds[0] : undefined;
}

/** Every product that the lines may name, priced, with all that is asked of it as `cartUnits`. */
export async function productsOf(
  db: Db,
  viewer: Viewer,
  lines: readonly MatchedLine[],
): Promise<Products> {
  const ids = [...new Set(lines.flatMap(({ productIds }) => productIds))];
  const rows = await productRows(db, viewer, ids);
  const products = new Map(
    rows.map((row) => [Number(row.id), Object.assign(row, { cartUnits: 0 })]),
  );
  for (const line of lines) {
    const product = products.get(productIdOf(line) ?? 0);
    if (product) product.cartUnits += line.quantity;
  }
  return products;
}

export function wantedOf(products: Products): StockedProduct[] {
  return [...products.values()].filter(({ cartUnits }) => cartUnits > 0);
}

/**
 * Shares a product's units among the lines that ask for it, the earlier first. Call the allocator
 * once for each good line, in order. It gives how to take that line's share of any number of units.
 */
export function createAllocator(): (line: MatchedLine) => (units: number) => number {
  const asked = new Map<number | undefined, number>();
  return (line) => {
    const before = asked.get(productIdOf(line)) ?? 0;
    asked.set(productIdOf(line), before + line.quantity);
    return (units) => Math.max(0, Math.min(line.quantity, units - before));
  };
}

/** Why a bad line orders nothing. */
export function faultOf({ code, productIds }: MatchedLine, products: Products): Why {
  if (productIds.length === 0) {
    const message = code.trim()
      ? `Ningún producto tiene el código ${code}.`
      : 'Falta el código, o no se puede leer.';
    return { reason: 'unknownCode', message };
  }
  if (productIds.length === 1) {
    const message = `La cantidad tiene que ser un número entero entre 1 y ${formatInteger(MAX_QUANTITY)}.`;
    return { reason: 'badQuantity', message };
  }
  const candidates = productIds
    .flatMap((id) => products.get(id) ?? [])
    .map(({ id, productName }) => ({ idProduct: id, productName }));
  return {
    reason: 'ambiguousCode',
    message: `Varios productos tienen el código ${code}.`,
    candidates,
  };
}
