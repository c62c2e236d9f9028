import { eq } from 'drizzle-orm';
import type { Db } from './database/Database';
import { settings } from './tables';

/** One value that the whole gateway shares. Its domain defines it, with its type and default. */
export interface Setting<Value> {
  read(db: Db): Promise<Value>;
  write(db: Db, value: Value): Promise<void>;
}

export function defineSetting<Value>(key: string, fallback: Value): Setting<Value> {
  return {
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

export const companyName = defineSetting('company.name', 'Botica');
export const holdsDemoData = defineSetting('demo', false);
