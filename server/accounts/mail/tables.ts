import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../platform/columns';
import { users } from '../tables';
import type { LinkKind } from './linkMail';

/** A link that a user is owed by mail. It holds no link: each attempt makes its own. */
export const owedMails = pgTable('owed_mails', {
  userId: uuid()
    .primaryKey()
    .references(() => users.id),
  kind: text().$type<LinkKind>().notNull(),
  askedAt: moment().notNull(),
  nextAttemptAt: moment().notNull(),
});
