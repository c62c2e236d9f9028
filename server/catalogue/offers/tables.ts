import { boolean, date, index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { OfferTier } from '../../../src/core/rules/price';
import { reference, serialId } from '../../platform/columns';

/** An offer with a start or an audience. While it holds, it takes the place of the product's own. */
export const offerRules = pgTable(
  'offer_rules',
  {
    id: serialId(),
    productId: reference().notNull(),
    /** As `discounts/keys.ts` writes it. The next two say the same as it was typed. */
    audience: text().notNull(),
    kunnr: text(),
    customerGroup: text(),
    /** Both days are included. Null is no bound. */
    startsOn: date(),
    endsOn: date(),
    tiers: jsonb().$type<OfferTier[]>().notNull(),
    isTransfer: boolean().notNull(),
  },
  (table) => [index().on(table.productId, table.audience), index().on(table.audience)],
);

export type OfferRule = typeof offerRules.$inferSelect;
