/** Column types that every domain's tables share. */
import { bigint, boolean, timestamp } from 'drizzle-orm/pg-core';

/* eslint-disable @typescript-eslint/explicit-function-return-type -- Drizzle's builder types are only inferable. */

/** Money, in centavos. */
export const centavos = () => bigint({ mode: 'number' });

export const moment = () => timestamp({ withTimezone: true });

/** A reference to a numeric id. */
export const reference = () => bigint({ mode: 'number' });

/** False until the feed of the pharmacy's programs has told of the row, and again after any update. */
export const isInFeed = () =>
  boolean()
    .notNull()
    .default(false)
    .$onUpdate(() => false);
export const serialId = (startWith = 1) =>
  bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity({ startWith });
