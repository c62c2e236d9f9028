/** What each line of a draft comes to, at today's prices, limits and stock. */
import type { DraftRow, LineStatus } from '../../../src/core/contract/orderFiles';
import type { ShortReason } from '../../../src/core/contract/orders';
import type { Product } from '../../../src/core/contract/product';
import {
  fitFileLine,
  TYPED,
  type FileRules,
  type FittedFileLine,
} from '../../../src/core/rules/fitFileLine';
import { NO_PRODUCT_CODE } from '../../../src/core/rules/orderFile';
import { whyNotSold } from '../../cart/lines';
import { productRows, type Viewer } from '../../catalogue/productRows';
import type { Db } from '../../platform/database/Database';
import type { Pharmacy } from '../../platform/http/route';
import { LINE_FAULTS } from './reading/Reading';
import type { DraftLine, OrderFile } from './tables';

type Verdict = Partial<DraftRow> & { status: LineStatus };

export const REASONS: Record<ShortReason, string> = {
  stock: 'Sin stock.',
  limit: 'Límite de venta.',
  notForSale: 'No se comercializa.',
  gln: 'Requiere GLN.',
};

const NOTES: Record<NonNullable<FittedFileLine['adjusted']>, (product: Product) => string> = {
  raised: ({ minOrder }) => `La cantidad mínima es de ${minOrder} unidades.`,
  underMinimum: ({ minOrder }) => `No llega al mínimo de ${minOrder} unidades.`,
  lowered: ({ maxSales }) => `La cantidad máxima por compra es de ${maxSales} unidades.`,
  packed: ({ paq }) => `Se vende por paquete cerrado de ${paq} unidades.`,
  capped: ({ limitUnitsConsumed, unitsConsumed }) =>
    `Quedan ${Math.max(0, (limitUnitsConsumed ?? 0) - unitsConsumed)} unidades de tu cupo mensual.`,
  offer: () => 'Sumamos unidades para llegar a la oferta.',
};

export async function reviewLines(
  db: Db,
  viewer: Viewer,
  { lines, rules }: Pick<OrderFile, 'lines' | 'rules'>,
): Promise<DraftRow[]> {
  const ids = [...new Set(lines.flatMap((line) => line.productIds))];
  const found = new Map((await productRows(db, viewer, ids)).map((one) => [Number(one.id), one]));
  const groups = groupByProduct(lines);
  return lines.map((line) => {
    const matches = line.productIds.flatMap((id) => found.get(id) ?? []);
    const product = matches.length === 1 ? (matches[0] ?? null) : null;
    const group = groups.get(Number(product?.id));
    return {
      line: line.line,
      code: line.code ?? null,
      quantity: line.quantity ?? null,
      text: line.text,
      description: line.description ?? null,
      ddsCode: product?.id ?? NO_PRODUCT_CODE,
      product,
      candidates: product ? [] : matches,
      wanted: wantedBy(line) ?? null,
      units: 0,
      note: null,
      repeats: null,
      ...(product && group?.includes(line)
        ? judge(line, group, product, rules, viewer.pharmacy)
        : judgeUnusable(line)),
    };
  });
}

function wantedBy(line: DraftLine): number | undefined {
  return line.typed ?? line.quantity;
}

/** The lines that have both a product and a quantity, by product. */
export function groupByProduct(lines: readonly DraftLine[]): Map<number, DraftLine[]> {
  const groups = new Map<number, DraftLine[]>();
  for (const line of lines) {
    const [id, other] = line.productIds;
    if (id && !other && wantedBy(line) && !groups.get(id)?.push(line)) groups.set(id, [line]);
  }
  return groups;
}

function judgeUnusable(line: DraftLine): Verdict {
  const { typed, fault, productIds } = line;
  if (typed === 0) return { status: 'removed' };
  if (productIds.length > 1)
    return { status: 'unknown', note: 'El código corresponde a varios productos.' };
  if (productIds.length === 0 && (!fault || (typed && line.code)))
    return { status: 'unknown', note: 'MATERIAL NO ENCONTRADO' };
  const isAboutCode = fault?.endsWith('Code') || fault === 'checkDigit';
  const cause = !fault || (productIds.length > 0 && isAboutCode) ? 'noQuantity' : fault;
  return { status: 'unreadable', note: LINE_FAULTS[cause][1] };
}

function judge(
  line: DraftLine,
  group: readonly DraftLine[],
  product: Product,
  rules: FileRules,
  pharmacy: Pharmacy,
): Verdict {
  const [first = line, ...repeats] = group;
  if (line !== first) {
    return {
      status: 'adjusted',
      repeats: first.line,
      wanted: 0,
      note: `Repetido: se suma a la línea ${first.line}.`,
    };
  }
  const wanted = group.reduce((sum, one) => sum + (one.isAbsorbed ? 0 : (wantedBy(one) ?? 0)), 0);
  const isSold = !whyNotSold(product, pharmacy);
  const { quantity: units, adjusted }: FittedFileLine = isSold
    ? fitFileLine(wanted, product, line.typed ? TYPED : rules)
    : { quantity: 0 };
  const notes = [
    isSold
      ? product.noStock && REASONS.stock
      : REASONS[product.noComercializa ? 'notForSale' : 'gln'],
    adjusted && NOTES[adjusted](product),
    repeats.length === 1 && `Incluye la línea ${repeats[0]?.line}.`,
    repeats.length > 1 && `Incluye ${repeats.length} líneas repetidas.`,
  ].filter(Boolean);
  const verdict = { wanted, units, note: notes.join(' ') || null };
  if (units === 0) return { ...verdict, status: 'blocked' };
  if (product.noStock) return { ...verdict, status: 'noStock' };
  return { ...verdict, status: notes.length > 0 ? 'adjusted' : 'ready' };
}
