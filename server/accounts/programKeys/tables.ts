import { index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { KeyScope } from '../../../src/core/rules/programKeys';
import { centavos, moment } from '../../platform/columns';
import { pharmacies, users } from '../tables';

/** What lets a pharmacy's management program call without a person's password. */
export const programKeys = pgTable(
  'program_keys',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** Its maker's pharmacy. */
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    name: text().notNull(),
    keyDigest: text().notNull().unique(),
    scopes: jsonb().$type<KeyScope[]>().notNull(),
    /** Null for the pharmacy and all its branches, later ones too. */
    kunnrs: jsonb().$type<string[]>(),
    /** As a user's. */
    orderLimit: centavos(),
    monthLimit: centavos(),
    /** They have seen the secret, so it works only while they are an owner there. */
    madeBy: uuid()
      .notNull()
      .references(() => users.id),
    createdAt: moment().notNull(),
    /** To the minute. */
    lastUsedAt: moment(),
    /** A revoked key's row stays, as orders name it. */
    revokedAt: moment(),
  },
  (table) => [index().on(table.kunnr)],
);
export type ProgramKey = typeof programKeys.$inferSelect;
