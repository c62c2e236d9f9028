// The lower quantities that a pharmacy names for an order's lines.
import { sql } from 'drizzle-orm';
import type { InputOf } from '../../src/core/contract/endpoint';
import { changeOrder } from '../../src/core/contract/orderChanges';
import { toProductId } from '../../src/core/rules/codes';
import { products } from '../catalogue/tables';
import type { Db } from '../platform/database/Database';
import { idList } from '../platform/database/sql';
import { invalid } from '../platform/Refusal';
import type { OrderState } from './OrderState';
import type { Quantities } from './steps';
import type { OrderLine } from './tables';

type PackRules = Map<number, { minOrder: number; packSize: number }>;

export function readQuantities(
  { lines }: OrderState,
  given: InputOf<typeof changeOrder>['lines'],
  packRules: PackRules,
): Quantities {
  const byProduct = new Map(lines.map((line) => [line.productId, line]));
  const quantities = new Map<number, number>();
  for (const { idProduct, quantity } of given) {
    const line = byProduct.get(toProductId(idProduct) ?? 0);
    if (!line) throw invalid(`El producto ${idProduct} no está en el pedido.`, 'not_in_order');
    const fault = quantities.has(line.productId)
      ? 'está repetido'
      : faultOf(line, quantity, packRules);
    if (fault) throw invalid(`${line.productName}: ${fault}.`, 'bad_quantity');
    quantities.set(line.productId, quantity);
  }
  return quantities;
}

function faultOf(
  { productId, ordered }: OrderLine,
  quantity: number,
  packRules: PackRules,
): string | undefined {
  const { minOrder = 1, packSize = 1 } = packRules.get(productId) ?? {};
  if (quantity === 0 || quantity === ordered) return undefined;
  if (quantity > ordered) return `pediste ${ordered}. Para agregar unidades, hacé otro pedido`;
  if (quantity < minOrder) return `la venta mínima es de ${minOrder} unidades`;
  return quantity % packSize === 0 ? undefined : `se vende de a ${packSize} unidades`;
}

export async function packRulesOf(db: Db, { lines }: OrderState): Promise<PackRules> {
  const rows = await db
    .select({ id: products.id, minOrder: products.minOrder, packSize: products.packSize })
    .from(products)
    .where(sql`${products.id} = any(${idList(lines.map((line) => line.productId))})`);
  return new Map(rows.map((row) => [row.id, row]));
}
