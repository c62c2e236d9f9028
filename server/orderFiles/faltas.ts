/** What a draft's lines ask for and do not get. */
import type { DraftRow, Falta } from '../../src/core/contract/orderFiles';
import { printedBarcode, toGtin } from '../../src/core/rules/codes';
import type { Pharmacy } from '../accounts/caller';
import type { SuppliedLine } from '../orders/supplyLine';
import type { Db } from '../platform/database/Database';
import { SHORTAGE_NOTES } from './judgeLine';
import { matchLines } from './matchLines';
import type { DraftLine } from './tables';

/** By product id. */
export type Supplies = ReadonlyMap<string, Pick<SuppliedLine, 'confirmed' | 'reason'>>;

/**
 * Measured against what the buyer asked for: units that a rule added and stock lacked are not missed.
 * A product's units go to its lines in order, and the repeats of one code make one falta.
 */
export function faltasOf(rows: readonly DraftRow[], supplies: Supplies): Falta[] {
  const notes = new Map(rows.map(({ line, note }) => [line, note]));
  const left = new Map([...supplies].map(([id, { confirmed }]) => [id, confirmed]));
  const faltas = new Map<string, Falta>();
  for (const row of rows) {
    const { line, ddsCode, product, lineQuantity: wanted } = row;
    if (wanted === 0) continue;
    const isOrdered = !!product && wanted !== null;
    const confirmed = isOrdered ? Math.min(wanted, left.get(ddsCode) ?? 0) : 0;
    left.set(ddsCode, (left.get(ddsCode) ?? 0) - confirmed);
    const short = isOrdered && supplies.get(ddsCode)?.reason;
    const key = isOrdered ? `${ddsCode} ${row.code}` : String(line);
    const falta = faltas.get(key) ?? {
      ...emptyFalta(row),
      reason: short ? SHORTAGE_NOTES[short] : (notes.get(row.repeats ?? line) ?? ''),
    };
    faltas.set(key, wanted === null ? falta : withUnits(falta, wanted, confirmed));
  }
  return [...faltas.values()].filter(({ missing }) => missing !== 0);
}

/** A falta of a product that the buyer chose in place of the file's goes under that product's code. */
export async function withSubstitutes(
  db: Db,
  pharmacy: Pharmacy,
  faltas: readonly Falta[],
  { lines, rows }: { lines: readonly DraftLine[]; rows: readonly DraftRow[] },
): Promise<Falta[]> {
  const short = new Set(faltas.map(({ line }) => line));
  const chosen = new Map(rows.map(({ line, product }) => [line, product]));
  const suspects = lines.filter(({ line }) => short.has(line) && chosen.get(line));
  if (suspects.length === 0) return [...faltas];
  const matched = await matchLines(db, pharmacy, suspects);
  const named = new Map(matched.map(({ line, productIds }) => [line, productIds]));
  return faltas.map((falta) => {
    const product = chosen.get(falta.line);
    if (!product || named.get(falta.line)?.includes(Number(product.id))) return falta;
    return { ...falta, code: product.barcode ?? product.id, inPlaceOf: falta.code ?? undefined };
  });
}

function emptyFalta({ line, code, product, description, text }: DraftRow): Omit<Falta, 'reason'> {
  const gtin = toGtin(code ?? '');
  return {
    line,
    code: gtin ? printedBarcode(gtin) : code,
    productName: product?.productName ?? description ?? text,
    ordered: null,
    confirmed: 0,
    missing: null,
  };
}

function withUnits(falta: Falta, wanted: number, supplied: number): Falta {
  const [ordered, confirmed] = [(falta.ordered ?? 0) + wanted, falta.confirmed + supplied];
  return { ...falta, ordered, confirmed, missing: ordered - confirmed };
}
