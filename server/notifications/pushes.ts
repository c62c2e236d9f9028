/** Pushes travel through the database, as a pharmacy's connection may be on any instance. */
import { sql } from 'drizzle-orm';
import type { HubMessages } from '../../src/core/contract/hub';
import type { Permission } from '../../src/core/rules/permissions';
import type { Db } from '../platform/database/Database';
import { repeatedQuery } from '../platform/database/repeated';
import { json } from '../platform/database/sql';

export const PUSH_CHANNEL = 'pushes';

export type Push = {
  /** Null for every pharmacy. */
  kunnr: string | null;
  /** Only who holds one of these gets it. */
  needs?: readonly Permission[] | null;
  /** Only this user gets it. */
  userId?: string;
  /** The session that caused it, and knows already. */
  except?: string;
} & {
  [Name in keyof HubMessages]: { target: Name; message: HubMessages[Name] };
}[keyof HubMessages];

/** In a transaction, they go when it commits. Each must stay under 8 kB. */
export async function sendPushes(db: Db, pushes: readonly Push[]): Promise<void> {
  if (pushes.length === 0) return;
  await repeatedQuery(
    db,
    sql`select pg_notify(${PUSH_CHANNEL}, push::text) from jsonb_array_elements(${json(pushes)}) as push`,
  );
}
