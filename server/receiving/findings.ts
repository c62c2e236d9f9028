/** Turns a line's count into what could be claimed, before invoices and the policy are checked. */
import type { ReturnKind, ReturnReason } from '../../src/core/rules/returns';
import { unitsLeft, type Count, type Flag, type TallyLine } from '../../src/core/rules/tally';
import { groupBy, shareOut, sumOf } from '../platform/sums';

interface Claim {
  type: ReturnKind;
  reason: ReturnReason;
}

export interface Finding extends Claim {
  quantity: number;
  lot: string | null;
  expiresOn: string | null;
  /** The lot came from the box, and not from the delivery's record. */
  isLotRead: boolean;
  isSuggested: boolean;
}

const MISSING: Claim = { type: 'missing', reason: 'notReceived' };
const LEFTOVER: Claim = { type: 'leftovers', reason: 'sentUnbilled' };

/** For a box that was billed. With several flags, the gravest decides. */
const CLAIM_OF_FLAG: Partial<Record<Flag, Claim>> = {
  recalled: { type: 'commodities', reason: 'labFault' },
  expired: { type: 'expired', reason: 'expired' },
  broken: { type: 'commodities', reason: 'broken' },
  shortExpiry: { type: 'commodities', reason: 'shortExpiry' },
  otherLot: { type: 'commodities', reason: 'sentWrong' },
};

export function findingsOf(line: TallyLine): Finding[] {
  const noBox = { lot: null, expiresOn: null, isLotRead: false, isSuggested: true };
  const found = [
    { ...MISSING, ...noBox, quantity: unitsLeft(line) },
    ...billedShares(line).flatMap(({ count, billed }) => {
      const fault = faultOf(count);
      const leftover = findingOf(count, LEFTOVER, count.units - billed);
      return fault ? [findingOf(count, fault, billed), leftover] : [leftover];
    }),
  ].filter(({ quantity }) => quantity > 0);
  const alike = groupBy(found, (finding) => JSON.stringify({ ...finding, quantity: 0 }));
  return [...alike.values()].flatMap(([first, ...rest]) =>
    first ? { ...first, quantity: first.quantity + sumOf(rest, (one) => one.quantity) } : [],
  );
}

function faultOf({ flags }: Count): Claim | undefined {
  return flags.map((flag) => CLAIM_OF_FLAG[flag]).find(Boolean);
}

/** Of too many boxes, the billed ones are those of the reported lots, and the good before the faulty. */
function billedShares({ counts, lots, expected }: TallyLine): { count: Count; billed: number }[] {
  const sorted = [...counts.filter((count) => !faultOf(count)), ...counts.filter(faultOf)];
  const rooms = new Map<string | null, number>(lots.map(({ lot, units }) => [lot, units]));
  const fitting = sorted.map(({ lot, units }) => {
    const room = rooms.get(lot) ?? 0;
    rooms.set(lot, Math.max(0, room - units));
    return Math.min(room, units);
  });
  const others = sorted.map(({ units }, at) => units - (fitting[at] ?? 0));
  const shares = shareOut(expected, [...fitting, ...others]);
  return sorted.map((count, at) => ({
    count,
    billed: (shares[at] ?? 0) + (shares[sorted.length + at] ?? 0),
  }));
}

/** A good box of another lot is usually kept, and an expiry that nobody read may be wrong. */
function findingOf({ entry, lot, expiry }: Count, claim: Claim, quantity: number): Finding {
  const isAboutExpiry = claim.reason === 'shortExpiry' || claim.reason === 'expired';
  const isSuggested = isAboutExpiry ? !!(entry.expiry ?? entry.lot) : claim.reason !== 'sentWrong';
  return { ...claim, quantity, lot, expiresOn: expiry, isLotRead: !!entry.lot, isSuggested };
}
