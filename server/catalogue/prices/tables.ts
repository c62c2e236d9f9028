import { date, jsonb, pgTable, uuid } from 'drizzle-orm/pg-core';
import { centavos, reference, serialId } from '../../platform/columns';

/** A list's price that passed the limits, and waits to be accepted. */
export const heldPrices = pgTable('held_prices', {
  productId: reference().primaryKey(),
  /** The list's day. */
  day: date().notNull(),
  pvp: centavos().notNull(),
  /** What it was compared with. */
  lastPvp: centavos().notNull(),
  /** The product's price at the time. Once that changes, this row no longer counts. */
  standingPvp: centavos(),
  importId: uuid().notNull(),
});

/** A price that an import set, and what undoes it. A tuple, as a list may change 250,000. */
export type PriceStep = [
  productId: number,
  day: string,
  pvp: number | null,
  earlierPvp: number | null,
  earlierPricedOn: string | null,
  /** The history's price for that very day, if it had one. */
  correctedPvp: number | null,
];

/** The last price import's steps, some thousands to a row. */
export const priceSteps = pgTable('price_steps', {
  id: serialId(),
  importId: uuid().notNull(),
  steps: jsonb().$type<PriceStep[]>().notNull(),
});
