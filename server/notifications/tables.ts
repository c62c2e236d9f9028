import { index, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { NotificationIcon } from '../../src/core/contract/notifications';
import type { Permission } from '../../src/core/rules/permissions';
import { users } from '../accounts/tables';
import { moment, reference, serialId } from '../platform/columns';

export const notifications = pgTable(
  'notifications',
  {
    id: serialId(),
    /** Null for one to every pharmacy. */
    kunnr: text(),
    /** Only who holds one of these sees it. Null for everyone. */
    needs: jsonb().$type<readonly Permission[]>(),
    subject: text().notNull(),
    body: text().notNull().default(''),
    icon: text().$type<NotificationIcon>(),
    /** In base64. */
    thumbnail: text(),
    /** A path of the portal. */
    link: text(),
    createdAt: moment().notNull(),
  },
  (table) => [index().on(table.kunnr, table.createdAt)],
);

/** Each user of a pharmacy reads for themselves. */
export const notificationReads = pgTable(
  'notification_reads',
  {
    notificationId: reference()
      .notNull()
      .references(() => notifications.id, { onDelete: 'cascade' }),
    userId: uuid()
      .notNull()
      .references(() => users.id),
  },
  (table) => [primaryKey({ columns: [table.notificationId, table.userId] })],
);

/** The reminders whose pharmacy has been told that the product is back. */
export const restockNotices = pgTable(
  'restock_notices',
  { kunnr: text().notNull(), productId: reference().notNull() },
  (table) => [primaryKey({ columns: [table.kunnr, table.productId] })],
);
