import type { WantedLine } from '../../src/core/contract/returns';
import { toProductId } from '../../src/core/rules/codes';
import { REASONS, type ReturnKind } from '../../src/core/rules/returns';
import type { Db } from '../platform/database/Database';
import { invalid, notFound } from '../platform/Refusal';
import { parseDay } from '../platform/time';
import { lineRefusal, type AppliedPolicy } from './policy';
import { invoiceIdOf, type Line, type Source } from './sources';

export const MAX_LINES = 300;

export async function readLine(
  db: Db,
  { kunnr, type }: { kunnr: string; type: ReturnKind },
  wanted: WantedLine,
): Promise<Line> {
  const { invoiceNumber, expiry, quantity, reason = REASONS[type][0] } = wanted;
  if (!invoiceNumber && type !== 'leftovers') throw invalid('Indicá la factura del producto.');
  const expiresOn = expiry ? parseDay(expiry) : null;
  if (expiresOn === undefined) throw invalid(`El vencimiento "${expiry}" no es una fecha.`);
  return {
    productId: toProductId(wanted.idProduct) ?? 0,
    invoiceId: invoiceNumber ? await invoiceIdOf(db, kunnr, invoiceNumber) : null,
    quantity,
    reason,
    lot: wanted.lot?.trim().toUpperCase() || null,
    expiresOn,
  };
}

export function checkLength(lines: readonly unknown[]): void {
  if (lines.length > MAX_LINES)
    throw invalid(`Una devolución admite hasta ${MAX_LINES} renglones.`);
}

/** The source of one of a request's lines, if the line may be returned. */
export function checkLine(
  policy: AppliedPolicy,
  source: Source | undefined,
  line: Line,
  all: readonly Line[],
): Source {
  if (!source) {
    const isBilled = line.invoiceId !== null;
    throw notFound(isBilled ? 'Ese producto no está en esa factura.' : 'MATERIAL NO ENCONTRADO');
  }
  const refusal = lineRefusal(policy, source, line, all);
  if (refusal) throw invalid(`${source.productName}: ${refusal}`, 'not_returnable');
  return source;
}
