import { partners } from '../../server/accounts/tables';
import type { Db } from '../../server/platform/database/Database';
import { PERMISSIONS } from '../../src/core/rules/roles';

/** The playground's snippets name a partner that may show any widget. An older demo gets it too. */
export async function addPlaygroundPartner(db: Db): Promise<void> {
  const partner = { key: 'probador', name: 'Probador de widgets', origins: ['loopback'] };
  await db
    .insert(partners)
    .values({ ...partner, permissions: [...PERMISSIONS] })
    .onConflictDoNothing();
}
