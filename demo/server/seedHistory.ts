import { desc, eq, isNotNull, lt, ne, sql } from 'drizzle-orm';
import { priceHistory, products } from '../../server/catalogue/tables';
import { fullName } from '../../server/catalogue/toProductRow';
import { closeOrders } from '../../server/deliveries/cutoff';
import { moveForward } from '../../server/deliveries/moveDelivery';
import { deliveries, deliveryLines, sentLots } from '../../server/deliveries/tables';
import { biller } from '../../server/invoices/biller';
import { orders } from '../../server/orders/tables';
import type { Db } from '../../server/platform/database/Database';
import { insertMany, recordset } from '../../server/platform/database/sql';
import type { Gateway } from '../../server/platform/Gateway';
import { events } from '../../server/platform/tables';
import { addDays, dayAt, later, momentOf } from '../../server/platform/time';
import { apfRecords, ecommerceOrders } from '../../server/records/tables';
import { printedBarcode } from '../../src/core/rules/codes';
import { demoApf, demoEcommerce } from '../data/outsideRecords';
import { pastPrices } from '../data/pastPrices';
import { seededRandom, type Random } from '../data/random';
import { seedMoney } from './seedMoney';
import { seedOrders, type Stocked } from './seedOrders';

const MAIN_PHARMACY = '0000100001';
const WITH_OUTSIDE_RECORDS = [MAIN_PHARMACY, '0000100002', '0000200001'];

/** Only the events of the last days become notifications. */
const NOTIFIED_DAYS = 3;

/** Orders, deliveries, invoices and prices of the last six months. Stock ends as it began. */
export async function seedHistory(tx: Db, gateway: Gateway): Promise<void> {
  const now = gateway.now();
  const random = seededRandom(180);
  const today = dayAt(now);
  const sellable = await tx
    .select()
    .from(products)
    .where(isNotNull(products.pvp))
    .orderBy(products.id);
  await seedPrices(tx, sellable);
  await seedOrders(tx, sellable, now, random);
  await restock(tx, sellable);
  await closeOrders(tx, { now, by: 'schedule' }, biller);
  await deliver(tx);
  await seedOutsideRecords(tx, sellable, today, random);
  await seedMoney(tx, gateway);
  await tx
    .update(events)
    .set({ consumed: true })
    .where(lt(events.createdAt, momentOf(addDays(today, -NOTIFIED_DAYS))));
}

async function seedPrices(tx: Db, sellable: readonly Stocked[]): Promise<void> {
  const prices = sellable.flatMap(({ id, pvp, pricedOn }) =>
    pvp && pricedOn
      ? pastPrices(id, pvp, pricedOn).map((price) => ({ ...price, productId: id }))
      : [],
  );
  await insertMany(
    tx,
    priceHistory,
    prices,
    sql`on conflict (product_id, day) do update set previous_pvp = excluded.previous_pvp`,
  );
}

async function restock(tx: Db, sellable: readonly Stocked[]): Promise<void> {
  const before = sellable.map(({ id, stock }) => ({ id, stock }));
  await tx.execute(sql`
    update ${products} set stock = before.stock from ${recordset(before, 'before', 'id bigint, stock int')}
    where products.id = before.id and products.stock <> before.stock`);
}

/** All have arrived, with their lots, but for the main pharmacy's last one, which is on its way. */
async function deliver(tx: Db): Promise<void> {
  const [last] = await tx
    .select()
    .from(deliveries)
    .where(eq(deliveries.kunnr, MAIN_PHARMACY))
    .orderBy(desc(deliveries.cutoffAt))
    .limit(1);
  if (!last) return;
  await tx
    .update(deliveries)
    .set({
      status: 'delivered',
      dispatchedAt: sql`cutoff_at + interval '50 minutes'`,
      deliveredAt: sql`cutoff_at + make_interval(mins => 110 + id::int % 7 * 9)`,
    })
    .where(ne(deliveries.id, last.id));
  await tx.update(orders).set({ status: 'delivered' }).where(ne(orders.deliveryId, last.id));
  const leftAt = later(last.cutoffAt, 50, 'minutes');
  await moveForward(tx, { deliveryNumber: String(last.id), status: 'dispatched' }, leftAt, biller);
  await tx.execute(sql`
    insert into ${sentLots} (kunnr, product_id, delivery_id, order_id, units, lot, expires_on)
    select kunnr, product_id, delivery_id, order_id, units,
      'L' || to_char(cutoff_at, 'YYMM') || chr(65 + (product_id % 26)::int) || product_id % 97,
      date_trunc('month', cutoff_at) + make_interval(months => 5 + (product_id % 23)::int) - interval '1 day'
    from ${deliveries} join ${deliveryLines} on delivery_id = id`);
}

async function seedOutsideRecords(
  tx: Db,
  sellable: readonly Stocked[],
  today: string,
  random: Random,
): Promise<void> {
  const goods = sellable
    .filter(({ isMedicinal }) => !isMedicinal)
    .map((product) => ({
      barcode: printedBarcode(product.gtin ?? ''),
      productName: fullName(product),
      unitPrice: product.pvp ?? 0,
    }));
  for (const kunnr of WITH_OUTSIDE_RECORDS) {
    await insertMany(tx, apfRecords, demoApf(kunnr, today, random));
    await insertMany(tx, ecommerceOrders, demoEcommerce(kunnr, today, random, goods));
  }
}
