import type { AddedLine, FilledCart, WantedLine } from '../../src/core/contract/addMany';
import { unitsToOrder } from '../../src/core/rules/unitsToOrder';
import type { Pharmacy } from '../accounts/caller';
import { matchAnyCodes } from '../catalogue/matchCodes';
import { productRows } from '../catalogue/productRows';
import type { Viewer } from '../catalogue/Viewer';
import type { StockedProduct } from '../catalogue/toProductRow';
import type { Db } from '../platform/database/Database';
import { inOneTrip } from '../platform/database/inOneTrip';
import { lockContents, withLines } from './contents';
import { cartIsFull, MAX_CART_LINES, whyNotSold, withQuantity, writeLines } from './lines';
import { toCart } from './readCart';

type Verdict = Omit<AddedLine, 'code' | 'wanted'>;

const NO_PRODUCT = { idProduct: null, productName: null, cartUnits: 0 };
const UNKNOWN: Verdict = { ...NO_PRODUCT, outcome: 'unknown', reason: 'MATERIAL NO ENCONTRADO' };
const AMBIGUOUS: Verdict = {
  ...NO_PRODUCT,
  outcome: 'ambiguous',
  reason: 'El código corresponde a varios productos.',
};

/**
 * Adds any number of lines in a few statements, and says what became of each. With `topsUp`,
 * a quantity is what the line should have at least, and not what is added to it. A refusal
 * comes after the lines are written, so it must end the transaction.
 */
export async function addLines(
  tx: Db,
  viewer: Viewer,
  items: readonly WantedLine[],
  { topsUp = false } = {},
): Promise<FilledCart> {
  const { pharmacy } = viewer;
  const codes = items.map(({ code }) => code.trim());
  const [before, match] = await inOneTrip([lockContents(tx, viewer), matchAnyCodes(tx, codes)]);
  const matches = codes.map(match);
  // Repeats are summed first, or a minimum would be applied to each of them.
  const units = new Map<number, number>();
  matches.forEach(([id, other], index) => {
    if (id && !other) units.set(id, (units.get(id) ?? 0) + (items[index]?.quantity ?? 0));
  });
  const changes = (await productRows(tx, viewer, [...units.keys()])).map((product) => {
    const given = units.get(Number(product.id)) ?? 0;
    return addTo(product, topsUp ? Math.max(0, given - product.cartUnits) : given, pharmacy);
  });
  const changed = changes.flatMap(({ line }) => line ?? []);
  await writeLines(tx, pharmacy.kunnr, changed);
  const after = withLines(before, changed, pharmacy);
  if (after.lines.length > MAX_CART_LINES) throw cartIsFull();

  const verdicts = new Map(changes.map(({ verdict }) => [Number(verdict.idProduct), verdict]));
  const lines = items.map(({ code, quantity }, index) => {
    const [id = 0, other] = matches[index] ?? [];
    return { code, wanted: quantity, ...(other ? AMBIGUOUS : (verdicts.get(id) ?? UNKNOWN)) };
  });
  return { ...(await toCart(tx, viewer, after)), lines };
}

function addTo(
  product: StockedProduct,
  units: number,
  pharmacy: Pharmacy,
): { line?: StockedProduct; verdict: Verdict } {
  const { id: idProduct, productName, cartUnits: before } = product;
  const line = withQuantity(product, before + units);
  const { cartUnits } = line;
  const atLimit =
    cartUnits > before || (units === 0 && cartUnits > 0)
      ? null
      : `${productName} llegó a su límite de compra.`;
  const reason = whyNotSold(product, pharmacy)?.message ?? atLimit;
  if (reason) {
    return { verdict: { idProduct, productName, cartUnits: before, outcome: 'refused', reason } };
  }
  const fit = cartUnits === before + units ? 'added' : 'adjusted';
  const outcome = line.isReminder ? 'reminder' : fit;
  const previousUnits = unitsToOrder(product);
  return { line, verdict: { idProduct, productName, cartUnits, previousUnits, outcome, reason } };
}
