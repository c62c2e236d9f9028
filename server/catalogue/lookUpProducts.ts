import type { Lookup } from '../../src/core/contract/productBatch';
import type { Db } from '../platform/database/Database';
import type { Gateway } from '../platform/Gateway';
import type { Refusal } from '../platform/Refusal';
import { ambiguousCode, asUpcE, productNotFound } from './findProduct';
import { matchAnyCodes } from './matchCodes';
import { productsById } from './productRows';
import type { Viewer } from './Viewer';
import { picturePaths } from './servePictures';

/** What each code names, in a few statements however many they are. */
export async function lookUpProducts(
  gateway: Gateway,
  viewer: Viewer,
  written: readonly string[],
): Promise<Lookup[]> {
  const codes = written.map((code) => code.trim());
  const matches = await idsOfEach(gateway.db, codes);
  const byId = await productsById(gateway.db, viewer, [...new Set(matches.flat())]);
  return codes.map((code, index) => {
    const [id = 0, other] = matches[index] ?? [];
    const product = byId.get(id);
    if (other) return failed(ambiguousCode(code));
    if (!product) return failed(productNotFound());
    return { product, pictures: picturePaths(gateway, product) };
  });
}

/** As for a single code, eight digits that are no product's EAN-8 are tried as a UPC-E. */
async function idsOfEach(db: Db, codes: readonly string[]): Promise<number[][]> {
  const match = await matchAnyCodes(db, [...codes, ...codes.flatMap((code) => asUpcE(code) ?? [])]);
  return codes.map((code) => (match(code).length > 0 ? match(code) : match(asUpcE(code) ?? '')));
}

function failed({ code, message }: Refusal): Lookup {
  return { pictures: [], fault: { code, message } };
}
