import { and, eq, isNull, not, sql, type SQL } from 'drizzle-orm';
import { listLimits, setLimits, type SpenderRow } from '../../src/core/contract/approvals';
import { toCentavos, toPesos } from '../../src/core/rules/money';
import { ROLES } from '../../src/core/rules/roles';
import type { User } from '../accounts/caller';
import { isOwner, type SpendingLimits } from '../accounts/owners';
import { isTheirs } from '../accounts/pharmacies';
import { programKeys, type ProgramKey } from '../accounts/programKeys/tables';
import { endSessionsOf } from '../accounts/sessions';
import { pharmacies, users } from '../accounts/tables';
import { lockManageable, reasonNotToManage } from '../accounts/users/colleagues';
import { spentInMonth, type Spender } from '../orders/limits';
import type { Db } from '../platform/database/Database';
import { defineEvent } from '../platform/events';
import { route, type Caller, type Route, type UserContext } from '../platform/http/route';
import { wholeList } from '../platform/lists';
import { checkVersion, versionOf } from '../platform/versions';

export const limitsSet = defineEvent<{ kind: SpenderRow['kind']; name: string }>('limits.set');

export const limitRoutes: Route[] = [
  route(listLimits, async (context) =>
    wholeList([...(await buyersOf(context)), ...(await keysOf(context))]),
  ),

  route(setLimits, ({ db, caller, input, now }) =>
    db.transaction(async (tx) => {
      const wanted = convert(input, toCentavos);
      const key = await lockKey(tx, caller, input.id);
      const spender = key ?? (await lockManageable(tx, caller, input.id));
      const stored = convert(spender, Number);
      checkVersion(input.version, stored, wanted);
      if (versionOf(stored) === versionOf(wanted)) return {};
      if ('role' in spender) await limitUser(tx, spender, wanted);
      else await tx.update(programKeys).set(wanted).where(eq(programKeys.id, spender.id));
      const name = 'role' in spender ? spender.username : spender.name;
      await limitsSet.publish(tx, {
        kunnr: spender.kunnr,
        now,
        data: { kind: key ? 'key' : 'user', name },
        before: { name, ...convert(stored, toPesos) },
        after: { name, ...convert(wanted, toPesos) },
      });
      return {};
    }),
  ),
];

async function limitUser(tx: Db, user: User, limits: SpendingLimits): Promise<void> {
  await tx.update(users).set(limits).where(eq(users.id, user.id));
  // Their open pages would offer what they may no longer do, or hide what they now may.
  if (isOwner(user) !== isOwner({ ...user, ...limits })) await endSessionsOf(tx, user.id, 'access');
}

function isLiveKeyOf(caller: Caller): SQL | undefined {
  return and(isTheirs(programKeys.kunnr, caller), isNull(programKeys.revokedAt));
}

async function lockKey(tx: Db, caller: Caller, id: string): Promise<ProgramKey | undefined> {
  const isIt = and(isLiveKeyOf(caller), sql`${programKeys.id}::text = ${id}`);
  const [key] = await tx.select().from(programKeys).where(isIt).for('no key update');
  return key;
}

async function buyersOf(context: UserContext): Promise<SpenderRow[]> {
  const { db, caller } = context;
  const found = await db
    .select({ user: users, pharmacyName: pharmacies.name })
    .from(users)
    .innerJoin(pharmacies, eq(pharmacies.kunnr, users.kunnr))
    .where(and(isTheirs(users.kunnr, caller), isNull(users.removedAt), not(users.representative)));
  const rows: SpenderRow[] = [];
  for (const { user, pharmacyName } of found) {
    if (!ROLES[user.role].includes('comprar:Generar')) continue;
    const about = { name: `${user.firstname} ${user.lastname}`, role: user.role, pharmacyName };
    const isManageable = !caller.impersonator && !reasonNotToManage(caller, user);
    rows.push({ ...about, ...(await figuresOf(context, user)), kind: 'user', isManageable });
  }
  return rows.sort((one, other) => one.name.localeCompare(other.name, 'es'));
}

async function keysOf(context: UserContext): Promise<SpenderRow[]> {
  const { db, caller } = context;
  const found = await db
    .select({ key: programKeys, pharmacyName: pharmacies.name })
    .from(programKeys)
    .innerJoin(pharmacies, eq(pharmacies.kunnr, programKeys.kunnr))
    .where(isLiveKeyOf(caller))
    .orderBy(programKeys.createdAt);
  const rows: SpenderRow[] = [];
  for (const { key, pharmacyName } of found) {
    if (!key.scopes.includes('order')) continue;
    const about = { name: key.name, role: null, pharmacyName, isManageable: !caller.impersonator };
    rows.push({ ...about, ...(await figuresOf(context, key)), kind: 'key' });
  }
  return rows;
}

async function figuresOf(
  { db, now }: UserContext,
  spender: Spender,
): Promise<Pick<SpenderRow, 'id' | 'spentInMonth' | 'version' | keyof SpendingLimits>> {
  return {
    ...convert(spender, toPesos),
    id: spender.id,
    spentInMonth: toPesos(await spentInMonth(db, spender, now)),
    version: versionOf(convert(spender, Number)),
  };
}

/** The two limits alone, in another unit. */
function convert(
  { orderLimit, monthLimit }: SpendingLimits,
  toUnit: (amount: number) => number,
): SpendingLimits {
  return {
    orderLimit: orderLimit && toUnit(orderLimit),
    monthLimit: monthLimit && toUnit(monthLimit),
  };
}
