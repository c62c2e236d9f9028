import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { KeyList } from '../../src/core/contract/programKeys';
import { findPharmacy, withBranches } from '../accounts/pharmacies';
import { areKeysOff, isMakerStillOwner } from '../accounts/programKeys/admitKey';
import { programKeys, type ProgramKey } from '../accounts/programKeys/tables';
import { users } from '../accounts/tables';
import type { Db } from '../platform/database/Database';

/** The active keys of a pharmacy and its branches, oldest first. */
export async function listKeys(db: Db, kunnr: string): Promise<KeyList> {
  const names = new Map((await withBranches(db, kunnr)).map((own) => [own.kunnr, own.name]));
  const rows = await db
    .select({ key: programKeys, maker: users })
    .from(programKeys)
    .innerJoin(users, eq(users.id, programKeys.madeBy))
    .where(and(inArray(programKeys.kunnr, [...names.keys()]), isNull(programKeys.revokedAt)))
    .orderBy(programKeys.createdAt, programKeys.name);
  // A branch's owner makes keys for that branch alone, which its head office should see.
  const branchesOf = (key: ProgramKey): string[] | null =>
    key.kunnrs ?? (key.kunnr === kunnr ? null : [key.kunnr]);
  const rowList = rows.map(({ key, maker }) => ({
    id: key.id,
    name: key.name,
    scopes: key.scopes,
    branches: branchesOf(key)?.map((own) => ({ kunnr: own, name: names.get(own) ?? own })) ?? null,
    madeBy: `${maker.firstname} ${maker.lastname}`,
    isSuspended: !isMakerStillOwner(key, maker),
    createdAt: key.createdAt.toISOString(),
    lastUsedAt: key.lastUsedAt?.toISOString() ?? null,
  }));
  const areOff = await areKeysOff(db, await findPharmacy(db, kunnr));
  return { rowList, totalRows: rowList.length, areKeysOff: areOff };
}
