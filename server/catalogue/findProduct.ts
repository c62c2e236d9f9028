import { and, eq, ne } from 'drizzle-orm';
import { expandUpcE, toGtin, toProductId } from '../../src/core/rules/codes';
import type { Db } from '../platform/database/Database';
import { conflict, notFound } from '../platform/Refusal';
import { isPublished } from './published';
import { productCodes, products } from './tables';

/** The one product that an id or a barcode names. It never guesses between several. */
export async function findProductId(db: Db, code: string): Promise<number> {
  const [id, other] = await idsByIdOrBarcode(db, code.trim());
  if (id === undefined) throw notFound('MATERIAL NO ENCONTRADO', 'product_not_found');
  if (other === undefined) return id;
  const message = `El código ${code} corresponde a varios productos. Buscalo y elegí uno.`;
  throw conflict(message, 'ambiguous_code');
}

export async function idsByIdOrBarcode(db: Db, code: string): Promise<number[]> {
  const id = toProductId(code);
  if (id) {
    const isIt = and(eq(products.id, id), isPublished(products.id));
    return (await db.select({ id: products.id }).from(products).where(isIt)).map((row) => row.id);
  }
  const gtin = toGtin(code);
  const ids = gtin ? await idsByCode(db, gtin, 'gtin') : [];
  // Eight digits can be valid both as an EAN-8 and as a UPC-E.
  const upc = ids.length === 0 && expandUpcE(gtin?.replace(/^0{6}/, '') ?? '');
  return upc ? idsByCode(db, upc, 'gtin') : ids;
}

/** Without a scheme: a troquel, an Alfabeta number or a source's own id. */
export async function idsByCode(db: Db, code: string, scheme?: string): Promise<number[]> {
  const rows = await db
    .selectDistinct({ id: productCodes.productId })
    .from(productCodes)
    .where(
      and(
        eq(productCodes.code, code),
        scheme ? eq(productCodes.scheme, scheme) : ne(productCodes.scheme, 'gtin'),
        isPublished(productCodes.productId),
      ),
    );
  return rows.map((row) => row.id);
}
