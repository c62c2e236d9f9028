import { pgTable, text } from 'drizzle-orm/pg-core';
import { partners } from '../tables';

/** A partner that has one may look at any customer's account, from its own server. */
export const partnerSecrets = pgTable('partner_secrets', {
  partnerKey: text()
    .primaryKey()
    .references(() => partners.key, { onDelete: 'cascade' }),
  secretDigest: text().notNull(),
});
