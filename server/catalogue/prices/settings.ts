import { conflict } from '../../platform/Refusal';
import type { Db } from '../../platform/database/Database';
import { say } from '../../platform/say';
import { defineSetting } from '../../platform/settings';

/** Loose enough for a year of inflation, and tight enough for a lost or added pair of zeros. */
export const priceLimits = defineSetting('catalogue.priceLimits', {
  fallPercent: 90,
  risePercent: 1900,
});

export type PriceLimits = Awaited<ReturnType<typeof priceLimits.read>>;

interface PriceImport {
  id: string;
  importedAt: string;
  /** The list's. */
  day: string;
  /** How many prices it set. */
  changed: number;
  /** Its row of `priceLists`, if it added its day there. */
  listDigest?: string;
  undone?: { restored: number; kept: number };
}

/** The last import that changed or held a price. */
export const lastPriceImport = defineSetting<PriceImport | null>('catalogue.lastPriceImport', null);

/** Nobody decides on the prices of a list that came after they looked. */
export async function checkLastImport(db: Db, seenId?: string): Promise<void> {
  if (seenId === undefined || seenId === (await lastPriceImport.read(db))?.id) return;
  throw conflict(
    say(
      'Another price list has been imported since. Look again.',
      'Mientras tanto se cargó otra lista de precios. Revisá los datos de nuevo.',
    ),
    'stale_version',
  );
}
