import { eq, sql } from 'drizzle-orm';
import type { OutputOf } from '../../src/core/contract/endpoint';
import { changeUserSettings, getUserSettings } from '../../src/core/contract/userSettings';
import {
  DEFAULT_SETTINGS,
  toParameters,
  type UserSettings,
} from '../../src/core/rules/userSettings';
import type { Db } from '../platform/database/Database';
import { json, only } from '../platform/database/sql';
import { route, type Route } from '../platform/http/route';
import { wholeList } from '../platform/lists';
import { type User } from './caller';
import { users } from './tables';

/** A user's settings, with the default for each that they have not chosen. */
export function settingsOf(user: Pick<User, 'settings'>): UserSettings {
  return { ...DEFAULT_SETTINGS, ...user.settings };
}

/** Merged in the database, so that two tabs that save different settings keep both. */
export async function saveSettings(
  db: Db,
  userId: string,
  changes: Partial<UserSettings>,
): Promise<UserSettings> {
  const saved = await db
    .update(users)
    .set({ settings: sql`${users.settings} || ${json(changes)}` })
    .where(eq(users.id, userId))
    .returning({ settings: users.settings });
  return settingsOf(only(saved));
}

export function listParameters(settings: UserSettings): OutputOf<typeof getUserSettings> {
  return wholeList(toParameters(settings));
}

export const userSettingsRoutes: Route[] = [
  route(getUserSettings, ({ caller }) => listParameters(settingsOf(caller.user))),

  route(changeUserSettings, async ({ db, caller, input }) =>
    listParameters(await saveSettings(db, caller.user.id, input)),
  ),
];
