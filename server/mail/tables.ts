import { isNull } from 'drizzle-orm';
import { index, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { MailChoice } from '../../src/core/contract/mailChoices';
import { users } from '../accounts/tables';
import { moment, reference } from '../platform/columns';

/** `unsent` tells of confirmed units that the warehouse turned out to lack. */
export type MailKind = 'order' | 'unsent' | 'invoice' | 'cart' | 'approval' | 'approvalDue';

/** A row for each choice that is on. */
export const mailChoices = pgTable(
  'mail_choices',
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    choice: text().$type<MailChoice>().notNull(),
    /** Nothing that happened earlier is mailed. */
    since: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.choice] })],
);

/** A mail that a user is owed. It holds no text: each attempt writes it from what is true then. */
export const queuedMails = pgTable(
  'queued_mails',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    kunnr: text().notNull(),
    kind: text().$type<MailKind>().notNull(),
    /** The id of the order, the shortage's event or the invoice, or a cut-off in milliseconds. */
    about: reference().notNull(),
    queuedAt: moment().notNull(),
    nextAttemptAt: moment().notNull(),
    expiresAt: moment().notNull(),
    sentAt: moment(),
  },
  (table) => [
    unique().on(table.userId, table.kunnr, table.kind, table.about),
    index('queued_mails_waiting').on(table.expiresAt).where(isNull(table.sentAt)),
  ],
);

export type QueuedMail = typeof queuedMails.$inferSelect;
