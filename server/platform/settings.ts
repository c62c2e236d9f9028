import { eq, sql, type SQL } from 'drizzle-orm';
import type { Db } from './database/Database';
import { defineEvent } from './events';
import { settings } from './tables';
import { checkVersion } from './versions';

/** One value that the whole gateway shares. Its domain defines it, with its type and default. */
export interface Setting<Value> {
  key: string;
  read(db: Db): Promise<Value>;
  write(db: Db, value: Value): Promise<void>;
}

export function defineSetting<Value>(key: string, fallback: Value): Setting<Value> {
  return {
    key,
    async read(db) {
      const [row] = await db.select().from(settings).where(eq(settings.key, key));
      return (row?.stored.value as Value | undefined) ?? fallback;
    },
    async write(db, value) {
      await db
        .insert(settings)
        .values({ key, stored: { value } })
        .onConflictDoUpdate({ target: settings.key, set: { stored: { value } } });
    },
  };
}

/** A setting's value as text, within a statement. It is null, and not its default, until it is written. */
export function inSql({ key }: Pick<Setting<unknown>, 'key'>): SQL {
  return sql`(select stored->>'value' from ${settings} where key = ${key})`;
}

const settingChanged = defineEvent<{ key: string }>('setting.changed');

/** Makes other changes of it wait for the transaction. It may have no row to lock yet. */
export async function lockSetting(tx: Db, { key }: Pick<Setting<unknown>, 'key'>): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${key}), 2)`);
}

/** A setting's value as named fields, for its version and for the audit trail. */
export function fieldsOf<Value>({ key }: Setting<Value>, value: Value): object {
  return typeof value === 'object' && value ? value : { [key]: value };
}

/** Writes a setting for the operator, and tells the audit trail what it was. */
export function changeSetting<Value>(
  { db, now }: { db: Db; now: Date },
  setting: Setting<Value>,
  value: Value,
  seenVersion?: string,
): Promise<void> {
  const { key } = setting;
  const named = (held: Value): object => fieldsOf(setting, held);
  return db.transaction(async (tx) => {
    await lockSetting(tx, setting);
    const before = named(await setting.read(tx));
    checkVersion(seenVersion, before, named(value));
    await setting.write(tx, value);
    await settingChanged.publish(tx, {
      kunnr: null,
      now,
      data: { key },
      before,
      after: named(value),
    });
  });
}

export const companyName = defineSetting('company.name', 'Botica');
export const holdsDemoData = defineSetting('demo', false);
