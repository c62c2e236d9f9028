/** What a delivery carries, product by product, as the warehouse packs it. */
import { and, eq, ne, sql } from 'drizzle-orm';
import type { CarriedProduct, DeliveryDetail } from '../../src/core/contract/operator/deliveries';
import { toPesos } from '../../src/core/rules/money';
import { productCodes } from '../catalogue/tables';
import { amountsOf, readOrders, unitsSent } from '../orders/OrderState';
import { orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { idList, query } from '../platform/database/sql';
import { groupBy, sumOf } from '../platform/sums';
import { recalls } from '../recalls/tables';
import { lotsWhere } from './lots';

/** These are of the product in `line.product_id`. */
export const RECALLED_LOTS = sql`(select coalesce(jsonb_agg(upper(lot)), '[]') from ${recalls}
  where product_id = line.product_id and lifted_at is null)`;
export const BARCODES = sql`(select coalesce(jsonb_agg(code), '[]') from ${productCodes}
  where product_id = line.product_id and scheme = 'gtin')`;

const OWN_CODES = sql`(select coalesce(jsonb_agg(code), '[]') from ${productCodes}
  where product_id = line.product_id and scheme = 'own')`;

export async function contentsOf(
  db: Db,
  deliveryId: number,
): Promise<Pick<DeliveryDetail, 'orderNumbers' | 'products'>> {
  const states = await readOrders(
    db,
    and(eq(orders.deliveryId, deliveryId), ne(orders.status, 'cancelled')),
  );
  const orderIds = states.map(({ order }) => order.id);
  const carried = states.flatMap(({ lines }) => lines).filter(({ confirmed }) => confirmed > 0);
  const byProduct = groupBy(carried, (line) => line.productId);
  const isOwnLot = sql`sent.order_id = any(${idList(orderIds)}) and sent.product_id = line.product_id`;
  const facts = await query<
    Pick<CarriedProduct, 'barcodes' | 'ownCodes' | 'lots' | 'recalledLots'> & { productId: number }
  >(
    db,
    sql`select product_id as "productId", ${BARCODES} as barcodes, ${OWN_CODES} as "ownCodes", ${RECALLED_LOTS} as "recalledLots",
        coalesce(${lotsWhere(isOwnLot)}, '[]') as lots
      from unnest(${idList([...byProduct.keys()])}) with ordinality as line(product_id, place) order by place`,
  );
  const products = facts.map(({ productId, ...known }) => {
    const lines = byProduct.get(productId) ?? [];
    return {
      ...known,
      idProduct: String(productId),
      productName: lines[0]?.productName ?? '',
      confirmed: sumOf(lines, (line) => line.confirmed),
      units: sumOf(lines, unitsSent),
      total: toPesos(sumOf(lines, (line) => amountsOf(line, unitsSent(line)).total)),
    };
  });
  return { orderNumbers: orderIds.map(String), products };
}

/** Each product's units and lots in words, for the delivery's version and for the audit trail. */
export function packingListOf(products: readonly CarriedProduct[]): object {
  const packed = products.map(({ productName, units, lots }, at) => [
    `${at + 1}. ${productName}`,
    [units, ...lots.map((lot) => `${lot.lot} (${lot.units})`)],
  ]);
  return Object.fromEntries(packed);
}
