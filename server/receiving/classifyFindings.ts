/** Decides what becomes of each of a product's findings: claimed already, waiting, refused or open. */
import type { Difference } from '../../src/core/contract/receiving';
import { needsLot, TYPE_NAMES, type ReturnKind } from '../../src/core/rules/returns';
import type { TallyLine } from '../../src/core/rules/tally';
import { shareOut, sumOf } from '../platform/sums';
import { lineRefusal, type AppliedPolicy } from '../returns/policy';
import type { Source } from '../returns/sources';
import type { ClaimedLine } from './billing';
import { findingsOf, type Finding } from './findings';

/** What is known of one product of the delivery, beyond its count. */
export interface ProductFacts {
  policies: Record<ReturnKind, AppliedPolicy>;
  /** Its lines in the delivery's invoices, oldest first. */
  bills: readonly Source[];
  /** The product itself, which is all that a leftover needs. */
  unbilled?: Source;
  billedUnits: number;
  awaitsInvoice: boolean;
  claimed: readonly ClaimedLine[];
}

export interface Classified extends Finding {
  state: Difference['state'];
  note: string | null;
  source?: Source;
  asksLot?: boolean;
}

const NOTES = {
  unknown:
    'El código no está en el catálogo. Si es un sobrante, buscalo por nombre en Devoluciones.',
  recall: 'El lote tiene un retiro de mercado: devolvelo desde Retiros de mercado.',
  awaitsInvoice: 'Todavía no está facturado. Reclamalo desde acá cuando llegue la factura.',
  credited: 'La droguería no te cobra estas unidades: no las facturó, o ya las acreditó.',
  noRoom: 'Las unidades de la factura ya se devolvieron o tienen una solicitud pendiente.',
};

export function classifyFindings(
  line: TallyLine,
  facts: ProductFacts,
): { parts: Classified[]; warnings: string[] } {
  const findings = findingsOf(line);
  const claims = facts.claimed.map((claim) => ({ ...claim }));
  const parts = [
    ...takeClaimed(findings, claims, (one, other) => one.lot === other.lot),
    ...takeClaimed(findings, claims, () => true),
  ];
  const rooms = facts.bills.map(({ units, taken }) => units - taken);
  for (const finding of findings.filter(({ quantity }) => quantity > 0))
    parts.push(...partsOf(finding, line, facts, rooms));
  return {
    parts: parts.filter(({ quantity }) => quantity > 0),
    warnings: claims.filter(isExcess).map(excessWarning),
  };
}

/** A pharmacy may send the same box back as ordinary goods or as expired. */
function familyOf({ type }: { type: ReturnKind }): ReturnKind {
  return type === 'expired' ? 'commodities' : type;
}

/** Takes the units that a claim already has off both the finding and the claim. A rejected claim counts too. */
function takeClaimed(
  findings: Finding[],
  claims: ClaimedLine[],
  matches: (finding: Finding, claim: ClaimedLine) => boolean,
): Classified[] {
  return claims.flatMap((claim) =>
    findings
      .filter((finding) => familyOf(finding) === familyOf(claim) && matches(finding, claim))
      .map((finding): Classified => {
        const quantity = Math.min(finding.quantity, claim.quantity);
        finding.quantity -= quantity;
        claim.quantity -= quantity;
        const note = `Ya está en la solicitud N.º ${claim.returnId}.`;
        return { ...finding, quantity, state: 'claimed', note };
      }),
  );
}

/** Goods go back for reasons that a count knows nothing of, so only the other two types can be in excess. */
function isExcess(claim: ClaimedLine): boolean {
  return claim.quantity > 0 && claim.approved !== 0 && familyOf(claim) !== 'commodities';
}

function excessWarning({ productName, returnId, type, quantity, approved }: ClaimedLine): string {
  const advice =
    approved === null ? 'eliminá la solicitud y volvé a terminar' : 'avisale a la droguería';
  return `${productName}: la solicitud N.º ${returnId} (${TYPE_NAMES[type]}) tiene ${quantity} u. más de lo que da el conteo. Si el conteo está bien, ${advice}.`;
}

/** `rooms` are the units that each bill can still credit, and it takes its own from them. */
function partsOf(
  finding: Finding,
  line: TallyLine,
  facts: ProductFacts,
  rooms: number[],
): Classified[] {
  const { bills, unbilled, policies } = facts;
  const refused = (note: string, quantity = finding.quantity): Classified => ({
    ...{ ...finding, quantity },
    ...{ state: 'refused', note },
  });
  if (finding.type === 'leftovers')
    return [unbilled ? judge(finding, unbilled, policies) : refused(NOTES.unknown)];
  // A recall covers the lots that the distributor knows it sent, and is outside the policy.
  if (finding.reason === 'labFault' && line.lots.some(({ lot }) => lot === finding.lot))
    return [refused(NOTES.recall)];
  // The ERP may yet bill only what arrived, and a claim made before would be credited on top of that.
  if (facts.awaitsInvoice)
    return [{ ...finding, state: 'awaitsInvoice', note: NOTES.awaitsInvoice }];

  const unpaid = finding.type === 'missing' ? line.expected - facts.billedUnits : 0;
  const [free = 0, ...shares] = shareOut(finding.quantity, [unpaid, ...rooms]);
  const billed = bills.map((bill, at) => {
    const quantity = shares[at] ?? 0;
    rooms[at] = (rooms[at] ?? 0) - quantity;
    return judge({ ...finding, quantity }, bill, policies);
  });
  const rest = finding.quantity - free - sumOf(shares, (share) => share);
  return [...billed, refused(NOTES.credited, free), refused(NOTES.noRoom, rest)];
}

/** Asks the returns policy. A lot that the user has yet to type is no cause for refusal. */
function judge(finding: Finding, source: Source, policies: ProductFacts['policies']): Classified {
  const { productId, invoiceId, isMedicinal } = source;
  const asksLot = needsLot(finding.type, isMedicinal) && !finding.isLotRead;
  const line = { ...finding, productId, invoiceId, lot: asksLot ? '?' : finding.lot };
  const note = lineRefusal(policies[finding.type], source, line, [line]) ?? null;
  return { ...finding, source, asksLot, note, state: note ? 'refused' : 'open' };
}
