/** A line's status, and the note that explains it. */
import type { DraftRow, LineStatus } from '../../src/core/contract/orderFiles';
import type { ShortReason } from '../../src/core/contract/orders';
import type { Product } from '../../src/core/contract/product';
import {
  fitFileLine,
  TYPED,
  type FileRules,
  type FittedFileLine,
} from '../../src/core/rules/fitFileLine';
import type { Pharmacy } from '../accounts/caller';
import { supplyLine } from '../orders/supplyLine';
import { sumOf } from '../platform/sums';
import { isRemoved, productIdOf, wantedBy } from './draftLines';
import { isAboutCode, LINE_FAULTS } from './reading/Reading';
import type { DraftLine } from './tables';

type Verdict = Partial<Omit<DraftRow, 'product'>> & { status: LineStatus };

interface Supply {
  product: Product;
  stock: number;
  rules: FileRules;
  pharmacy: Pharmacy;
}

export const SHORTAGE_NOTES: Record<ShortReason, string> = {
  stock: 'Sin stock.',
  limit: 'Límite de venta.',
  notForSale: 'No se comercializa.',
  gln: 'Requiere GLN.',
};

export const ADJUSTMENT_NOTES: Record<
  NonNullable<FittedFileLine['adjusted']>,
  (product: Product) => string
> = {
  raised: ({ minOrder }) => `La cantidad mínima es de ${minOrder} unidades.`,
  underMinimum: ({ minOrder }) => `No llega al mínimo de ${minOrder} unidades.`,
  lowered: ({ maxSales }) => `La cantidad máxima por compra es de ${maxSales} unidades.`,
  packed: ({ paq }) => `Se vende por paquete cerrado de ${paq} unidades.`,
  capped: ({ limitUnitsConsumed, unitsConsumed }) =>
    `Quedan ${Math.max(0, (limitUnitsConsumed ?? 0) - unitsConsumed)} unidades de tu cupo mensual.`,
  offer: () => 'Sumamos unidades para llegar a la oferta.',
};

/** For a line that lacks its product or its quantity. */
export function judgeUnusable(line: DraftLine, [candidate]: readonly Product[]): Verdict {
  const { typed, fault, productIds } = line;
  if (isRemoved(line)) return { status: 'removed' };
  if (line.named && !productIdOf(line)) return judgeName(line, candidate);
  if (line.isUnconfirmed && candidate)
    return { status: 'unknown', asks: 'match', note: doubtAbout(line, candidate) };
  if (productIds.length > 1)
    return { status: 'unknown', note: 'El código corresponde a varios productos.' };
  if (productIds.length === 0 && (!fault || (typed && line.code)))
    return { status: 'unknown', note: 'MATERIAL NO ENCONTRADO' };
  if (productIds.length === 0)
    return { status: 'unreadable', note: LINE_FAULTS[fault ?? 'noCode'][1] };
  const cause = fault && !isAboutCode(fault) ? fault : 'noQuantity';
  return { status: 'unreadable', asks: 'quantity', note: LINE_FAULTS[cause][1] };
}

function judgeName({ found }: DraftLine, candidate?: Product): Verdict {
  const total = found?.total ?? 0;
  if (!candidate) return { status: 'unknown', note: 'Ningún producto tiene ese nombre.' };
  if (total > 1) return { status: 'unknown', note: `Hay ${total} productos con ese nombre.` };
  return { status: 'unknown', asks: 'match', note: `Lo más parecido es ${candidate.productName}.` };
}

function doubtAbout({ description }: DraftLine, { productName }: Product): string {
  return description
    ? `El archivo dice «${description}», pero ese código es de ${productName}.`
    : `Puede ser un código de tu sistema, o el de ${productName}.`;
}

/** The rules apply to a product's total, which its first line carries. */
export function judge(line: DraftLine, group: readonly DraftLine[], supply: Supply): Verdict {
  const [first = line] = group;
  if (line !== first) {
    const note = `Repetido: se suma a la línea ${first.line}.`;
    return { status: 'adjusted', repeats: first.line, wanted: 0, note };
  }
  const { product, stock, pharmacy } = supply;
  const wanted = sumOf(group, (one) => wantedBy(one) ?? 0);
  const { reason } = supplyLine({ ...product, cartUnits: wanted }, stock, pharmacy);
  const isSold = reason !== 'notForSale' && reason !== 'gln';
  const rules = group.some((one) => one.typed) ? TYPED : supply.rules;
  const { quantity: units, adjusted }: FittedFileLine = isSold
    ? fitFileLine(wanted, product, rules)
    : { quantity: 0 };
  const supplied = supplyLine({ ...product, cartUnits: units }, stock, pharmacy).confirmed;
  const notes = [
    isSold ? shortageNote(units, supplied) : (product.retirement ?? SHORTAGE_NOTES[reason]),
    adjusted && ADJUSTMENT_NOTES[adjusted](product),
    repeatsNote(group, wanted),
  ].filter(Boolean);
  const verdict = { wanted, units, supplied, note: notes.join(' ') || null };
  if (units === 0) return { ...verdict, status: 'blocked' };
  if (supplied < units) return { ...verdict, status: 'noStock' };
  return { ...verdict, status: notes.length > 0 ? 'adjusted' : 'ready' };
}

function shortageNote(units: number, supplied: number): string | undefined {
  if (supplied === units) return undefined;
  return supplied === 0 ? SHORTAGE_NOTES.stock : `Hay stock para ${supplied} de ${units} unidades.`;
}

function repeatsNote(group: readonly DraftLine[], wanted: number): string | undefined {
  if (group.length === 1) return undefined;
  const others =
    group.length === 2 ? `la línea ${group[1]?.line}` : `${group.length - 1} líneas repetidas`;
  return `Incluye ${others}: ${wanted} unidades en total.`;
}
