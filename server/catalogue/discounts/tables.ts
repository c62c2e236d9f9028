import { date, doublePrecision, index, pgTable, text } from 'drizzle-orm/pg-core';
import { centavos, reference, serialId } from '../../platform/columns';

/** What takes the place of a customer's general discount. Rules of one audience and target never overlap in days. */
export const discountRules = pgTable(
  'discount_rules',
  {
    id: serialId(),
    /** Whom and what it is for, as `keys.ts` writes them. The next five say the same as it was typed. */
    audience: text().notNull(),
    target: text().notNull(),
    kunnr: text(),
    customerGroup: text(),
    productId: reference(),
    lab: text(),
    sector: text(),
    /** Both days are included. Null is no bound. */
    startsOn: date(),
    endsOn: date(),
    /** Off the retail price. A rule has this or a net price, which is before tax. */
    percentage: doublePrecision(),
    netPrice: centavos(),
  },
  (table) => [index().on(table.target, table.audience), index().on(table.audience)],
);

export type DiscountRule = typeof discountRules.$inferSelect;
