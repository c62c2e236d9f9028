/** Reading the lots that were sent. */
import { sql, type SQL } from 'drizzle-orm';
import { say } from '../platform/say';
import { shareOut, sumOf } from '../platform/sums';
import { sentLots } from './tables';

export interface SentLot {
  lot: string;
  expiresOn: string | null;
  units: number;
  serials: string[];
}

/** Of a group of rows about the same goods, which the dispatch and the invoices may both have reported. */
export const UNITS_REPORTED = sql`greatest(
  sum(units) filter (where invoice_id is null), sum(units) filter (where invoice_id is not null))`;

/** The lots among the rows that match, each once, as a JSON list. Null if there are none. */
export function lotsWhere(matches: SQL): SQL<SentLot[] | null> {
  return sql`(
    select jsonb_agg(jsonb_build_object(
      'lot', lot, 'expiresOn', expires_on, 'units', units,
      'serials', (select coalesce(jsonb_agg(distinct serial), '[]') from jsonb_path_query(serials, '$[*][*]') as serial)
    ) order by first)
    from (
      select min(id) as first, min(lot) as lot, min(expires_on) as expires_on, ${UNITS_REPORTED} as units,
        jsonb_agg(serials) as serials
      from ${sentLots} as sent where ${matches} group by upper(lot)
    ) as told)`;
}

interface Place {
  orderId: number | null;
  deliveryId: number | null;
  units: number;
}

/** Lays a product's lots over the lines that they fill, in order. The last line takes any excess. */
export function placeLots(lots: readonly SentLot[], places: readonly Place[]): (SentLot & Place)[] {
  const rooms = places.map(({ units }, at) => (at === places.length - 1 ? Infinity : units));
  return lots.flatMap((lot) => {
    const serials = [...lot.serials];
    const shares = shareOut(lot.units, rooms);
    return places.flatMap((place, at) => {
      const units = shares[at] ?? 0;
      rooms[at] = (rooms[at] ?? 0) - units;
      return units > 0 ? { ...place, ...lot, units, serials: serials.splice(0, units) } : [];
    });
  });
}

/** Why a product's lots cannot be those of so many units. */
export function faultOfLots(lots: readonly SentLot[], units: number): string | undefined {
  const told = sumOf(lots, (lot) => lot.units);
  if (told !== units)
    return say(
      `its lots add up to ${told} units, not ${units}`,
      `sus lotes suman ${told} unidades, y no ${units}`,
    );
  if (lots.some((lot) => lot.lot === ''))
    return say('a lot has no name', 'un lote no tiene nombre');
  const crowded = lots.find((lot) => lot.serials.length > lot.units);
  if (crowded)
    return say(
      `lot ${crowded.lot} has more serials than units`,
      `el lote ${crowded.lot} tiene más series que unidades`,
    );
  const serials = lots.flatMap((lot) => lot.serials);
  return new Set(serials).size < serials.length
    ? say('a serial is repeated', 'hay una serie repetida')
    : undefined;
}
