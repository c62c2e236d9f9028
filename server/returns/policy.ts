/** What may be returned. Each refusal is a sentence for the pharmacy. */
import type { ReturnPolicy } from '../../src/core/contract/operator/returns';
import { formatDate, formatInteger } from '../../src/core/rules/format';
import {
  needsLot,
  REASON_NAMES,
  REASONS,
  TYPE_NAMES,
  type ReturnKind,
} from '../../src/core/rules/returns';
import type { Db } from '../platform/database/Database';
import { defineSetting } from '../platform/settings';
import { sumOf } from '../platform/sums';
import { addDays, dayAt } from '../platform/time';
import type { Line, Source } from './sources';

export const returnPolicy = defineSetting<ReturnPolicy>('returns.policy', {
  leftoversDays: 30,
  expiredDays: 730,
  commoditiesDays: 30,
  missingDays: 7,
  daysBeforeExpiry: 90,
  daysAfterExpiry: 180,
  coldChain: false,
});

/** The policy as it applies to one type of return, today. */
export interface AppliedPolicy extends ReturnPolicy {
  type: ReturnKind;
  today: string;
  days: number;
}

export async function policyFor(db: Db, type: ReturnKind, now: Date): Promise<AppliedPolicy> {
  const policy = await returnPolicy.read(db);
  return { ...policy, type, today: dayAt(now), days: policy[`${type}Days`] };
}

const inDays = (count: number): string => `${formatInteger(count)} ${count === 1 ? 'día' : 'días'}`;

/** A claim sends nothing back, and a leftover is the distributor's own. */
function barsColdChain({ type, coldChain }: AppliedPolicy): boolean {
  return !coldChain && (type === 'expired' || type === 'commodities');
}

export function describePolicy(policy: AppliedPolicy): string {
  const { type, days, daysBeforeExpiry, daysAfterExpiry } = policy;
  return [
    `Tenés ${inDays(days)} desde la factura.`,
    type === 'expired' &&
      `Se aceptan desde ${inDays(daysBeforeExpiry)} antes del vencimiento y hasta ${inDays(daysAfterExpiry)} después.`,
    barsColdChain(policy) && 'No se aceptan productos de cadena de frío.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Why none of these goods can be returned. */
export function sourceRefusal(policy: AppliedPolicy, source: Source): string | undefined {
  const { issuedAt, isCool, units, taken } = source;
  const lastDay = issuedAt && addDays(dayAt(issuedAt), policy.days);
  if (lastDay && lastDay < policy.today) {
    return `El plazo de ${inDays(policy.days)} desde la factura terminó el ${formatDate(lastDay)}.`;
  }
  if (isCool && barsColdChain(policy)) return 'Es de cadena de frío y no se puede devolver.';
  if (policy.type !== 'leftovers' && taken >= units) {
    return 'Todas las unidades de esa factura ya se devolvieron o tienen una solicitud pendiente.';
  }
  return undefined;
}

/** Why one of a request's lines cannot be returned. Lines of the same goods count together. */
export function lineRefusal(
  policy: AppliedPolicy,
  source: Source,
  line: Line,
  all: readonly Line[],
): string | undefined {
  const { type } = policy;
  const refusal = sourceRefusal(policy, source);
  if (refusal) return refusal;
  const sameGoods = all.filter(
    (other) => other.invoiceId === line.invoiceId && other.productId === line.productId,
  );
  const wanted = sumOf(sameGoods, (other) => other.quantity);
  const { units, taken, invoiceNumber } = source;
  if (type !== 'leftovers' && wanted > units - taken) {
    const before = taken > 0 ? `, y ${taken} ya se devolvieron o están pendientes` : '';
    return `Podés devolver hasta ${units - taken} u., no ${wanted}: la factura ${invoiceNumber} tiene ${units}${before}.`;
  }
  if (!REASONS[type].includes(line.reason)) {
    return `El motivo "${REASON_NAMES[line.reason]}" no corresponde a ${TYPE_NAMES[type]}.`;
  }
  if (needsLot(type, source.isMedicinal) && !line.lot) return 'Es un medicamento: indicá su lote.';
  return expiryRefusal(policy, line.expiresOn);
}

function expiryRefusal(policy: AppliedPolicy, expiry: string | null): string | undefined {
  const { type, today, daysBeforeExpiry, daysAfterExpiry } = policy;
  if (!expiry)
    return type === 'expired' ? 'Indicá el vencimiento que figura en la caja.' : undefined;
  const shown = formatDate(expiry);
  if (type === 'commodities' && expiry < today) return `Venció el ${shown}: devolvelo en Vencidos.`;
  if (type !== 'expired') return undefined;
  if (expiry > addDays(today, daysBeforeExpiry)) {
    return `Vence el ${shown}. Se acepta como vencido desde el ${formatDate(addDays(expiry, -daysBeforeExpiry))}.`;
  }
  if (expiry < addDays(today, -daysAfterExpiry)) {
    return `Venció el ${shown}, hace más de ${inDays(daysAfterExpiry)}.`;
  }
  return undefined;
}
