import { expandUpcE, toGtin, toProductId } from '../../src/core/rules/codes';
import type { Db } from '../platform/database/Database';
import { conflict, notFound, type Refusal } from '../platform/Refusal';
import { findCodes, matchOwnCodes, resolveIds } from './matchCodes';

/** The one product that an id, a barcode or the distributor's code names. It never guesses. */
export async function findProductId(db: Db, code: string): Promise<number> {
  const [id, other] = await idsByAnyCode(db, code.trim());
  if (id === undefined) throw productNotFound();
  if (other === undefined) return id;
  throw ambiguousCode(code);
}

export function productNotFound(): Refusal {
  return notFound('MATERIAL NO ENCONTRADO', 'product_not_found');
}

export function ambiguousCode(code: string): Refusal {
  const message = `El código ${code} corresponde a varios productos. Buscalo y elegí uno.`;
  return conflict(message, 'ambiguous_code');
}

export async function idsByAnyCode(db: Db, code: string): Promise<number[]> {
  const sure = await idsByIdOrBarcode(db, code);
  return sure.length > 0 ? sure : (await matchOwnCodes(db, [code]))(code);
}

export async function idsByIdOrBarcode(db: Db, code: string): Promise<number[]> {
  const id = toProductId(code);
  if (id) return [...(await resolveIds(db, [id])).values()];
  const gtin = toGtin(code);
  const ids = gtin ? await idsByCode(db, gtin, 'gtin') : [];
  // Eight digits can be valid both as an EAN-8 and as a UPC-E.
  const upc = ids.length === 0 && asUpcE(code);
  return upc ? idsByCode(db, upc, 'gtin') : ids;
}

export function asUpcE(code: string): string | undefined {
  return expandUpcE(toGtin(code)?.replace(/^0{6}/, '') ?? '');
}

/** Without a scheme: a troquel, an Alfabeta number or a source's own id. */
export async function idsByCode(db: Db, code: string, scheme?: string): Promise<number[]> {
  const matches = await findCodes(db, [code], scheme ? [scheme] : undefined);
  return [...new Set(matches.map(({ id }) => id))];
}
