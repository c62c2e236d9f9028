/** Six months of made-up orders, placed by the same code as a buyer's. */
import { inArray } from 'drizzle-orm';
import type { Pharmacy, User } from '../../server/accounts/caller';
import { findPharmacy } from '../../server/accounts/pharmacies';
import { users } from '../../server/accounts/tables';
import { productRows } from '../../server/catalogue/productRows';
import type { products } from '../../server/catalogue/tables';
import { placeOrder, type OrderRequest, type OrderSource } from '../../server/orders/placeOrder';
import type { Db } from '../../server/platform/database/Database';
import { addDays, dayAt, momentOf, weekdayOf } from '../../server/platform/time';
import { CART_ORDER } from '../../src/core/contract/orders';
import { toCentavos, toPesos } from '../../src/core/rules/money';
import { discounted } from '../../src/core/rules/price';
import { fitQuantity } from '../../src/core/rules/quantity';
import { pastPrices } from '../data/pastPrices';
import type { Random } from '../data/random';
import type { StockedProduct } from '../../server/catalogue/toProductRow';

export type Stocked = typeof products.$inferSelect;

interface Habit {
  kunnr: string;
  buyers: string[];
  /** Days between orders. In the last two weeks they come twice as often. */
  every: number;
  /** Days since its last order. */
  last: number;
  lines: number;
}

interface Buying {
  pharmacy: Pharmacy;
  buyers: User[];
  /** What it buys again and again. The last two are out of stock: plain goods, and transfers. */
  usual: StockedProduct[];
  transfers: StockedProduct[];
  lacking: StockedProduct[];
  owed: StockedProduct[];
}

const DAYS = 180;

const HABITS: Habit[] = [
  { kunnr: '0000100001', buyers: ['titular', 'comprador'], every: 4, last: 1, lines: 14 },
  { kunnr: '0000100002', buyers: ['titular'], every: 16, last: 5, lines: 8 },
  { kunnr: '0000100003', buyers: ['titular'], every: 30, last: 9, lines: 6 },
  { kunnr: '0000200001', buyers: ['vecina'], every: 14, last: 2, lines: 10 },
];

/** It takes stock, as orders do. Every order is early enough for its cut-off to have passed. */
export async function seedOrders(
  tx: Db,
  sellable: readonly Stocked[],
  now: Date,
  random: Random,
): Promise<void> {
  const planned: { request: OrderRequest; lines: StockedProduct[] }[] = [];
  for (const habit of HABITS) {
    const buying = await buyingOf(tx, habit, sellable, now, random);
    const { pharmacy, buyers } = buying;
    for (let turn = 0, ago = habit.last; ago <= DAYS; turn++) {
      const wanted = addDays(dayAt(now), -ago);
      const day = weekdayOf(wanted) === 0 ? addDays(wanted, -1) : wanted;
      const time = `${random.pick(['09', '10', '16', '17', '18'])}:${random.between(10, 59)}`;
      const buyer = { kunnr: habit.kunnr, user: random.pick(buyers), partnerKey: null };
      planned.push({
        request: { ...buyer, pickUpInStore: random.chance(0.1), now: momentOf(day, time) },
        lines: linesFor(habit, buying, turn, random).map((line) => pricedOn(day, line, pharmacy)),
      });
      ago += ago < 14 ? habit.every / 2 : habit.every;
    }
  }
  planned.sort((one, other) => one.request.now.getTime() - other.request.now.getTime());
  for (const { request, lines } of planned) await placeOrder(tx, request, sourceOf(lines));
}

async function buyingOf(
  tx: Db,
  habit: Habit,
  sellable: readonly Stocked[],
  now: Date,
  random: Random,
): Promise<Buying> {
  const pharmacy = await findPharmacy(tx, habit.kunnr);
  // A capped product would leave the demo's buyers less of this month's cap.
  const open = sellable.filter(
    ({ monthlyCap, isTraceable }) => !monthlyCap && (pharmacy.gln || !isTraceable),
  );
  const some = (count: number, fits: (product: Stocked) => boolean): Promise<StockedProduct[]> => {
    const fitting = open.filter(fits);
    const ids =
      fitting.length > 0 ? Array.from({ length: count }, () => random.pick(fitting).id) : [];
    return productRows(tx, { pharmacy, now }, ids);
  };
  return {
    pharmacy,
    buyers: await tx
      .select()
      .from(users)
      .where(inArray(users.username, habit.buyers))
      .orderBy(users.username),
    usual: await some(
      habit.lines * 8,
      ({ stock, isTransfer }) => Number(stock) >= 200 && !isTransfer,
    ),
    transfers: await some(10, ({ stock, isTransfer }) => isTransfer && Number(stock) >= 200),
    lacking: await some(8, ({ stock, isTransfer }) => stock === 0 && !isTransfer),
    owed: await some(6, ({ stock, isTransfer }) => stock === 0 && isTransfer),
  };
}

function linesFor(
  { lines }: Habit,
  { usual, transfers, lacking, owed }: Buying,
  turn: number,
  random: Random,
): StockedProduct[] {
  const chosen = new Set([
    ...Array.from({ length: random.between(lines / 2, lines * 1.5) }, () => random.pick(usual)),
    ...(random.chance(0.5) ? [random.pick(transfers), random.pick(transfers)] : []),
    ...(turn % 3 === 0 ? [random.pick(lacking)] : []),
    ...(turn % 7 === 2 ? [random.pick(owed)] : []),
  ]);
  return [...chosen].map((product) => {
    const wanted = product.isTransfer
      ? product.offerMinimum
      : random.pick([1, 2, 2, 3, 3, 4, 5, 6, 10]);
    return { ...product, cartUnits: fitQuantity(wanted, product).quantity };
  });
}

function pricedOn(
  day: string,
  line: StockedProduct,
  { discountPercentage }: Pharmacy,
): StockedProduct {
  const prices = pastPrices(Number(line.id), toCentavos(line.pvp), line.statusDate ?? day);
  const pvp = prices.find((price) => price.day <= day)?.pvp ?? toCentavos(line.pvp);
  return {
    ...line,
    pvp: toPesos(pvp),
    discountPrice: toPesos(discounted(pvp, discountPercentage)),
  };
}

function sourceOf(lines: StockedProduct[]): OrderSource {
  return {
    typeOrder: CART_ORDER,
    lines: () => Promise.resolve(lines),
    consume: () => Promise.resolve(),
  };
}
