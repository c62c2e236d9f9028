/** Column types that every domain's tables share. */
import { bigint, timestamp } from 'drizzle-orm/pg-core';

/* eslint-disable @typescript-eslint/explicit-function-return-type -- Drizzle's builder types are only inferable. */

/** Money, in centavos. */
export const centavos = () => bigint({ mode: 'number' });

export const moment = () => timestamp({ withTimezone: true });

/** A reference to a numeric id. */
export const reference = () => bigint({ mode: 'number' });

export const serialId = (startWith = 1) =>
  bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity({ startWith });
