import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { notFound } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { partners } from '../tables';

/** Makes other changes to the partner wait for the transaction. Refuses an unknown one. */
export async function lockPartner(tx: Db, key: string): Promise<void> {
  const [partner] = await tx
    .select()
    .from(partners)
    .where(eq(partners.key, key))
    .for('no key update');
  if (partner) return;
  throw notFound(
    say(
      `There is no partner "${key}". "botica partner list" shows them.`,
      `El socio ${key} ya no existe.`,
    ),
  );
}
