/** Whom and what a rule is for, as texts that an index can look up. Names compare as headers do. */
import type { Pharmacy } from '../../accounts/caller';
import { headerKey } from '../../platform/imports/columns';
import { products } from '../tables';
import type { DiscountRule } from './tables';

/** The group that every customer is in. */
const EVERYONE = 'Todos';

/** By laboratory and sector, of which a catalogue has few. Every row of every cart needs them. */
const knownRanges = new Map<string, string[]>();

export type Priced = Pick<typeof products.$inferSelect, 'id' | 'lab' | 'sector'>;

export function audienceOf({ kunnr, customerGroup }: Partial<DiscountRule>): string {
  return kunnr ? `customer ${kunnr}` : `group ${headerKey(customerGroup ?? '')}`;
}

export function targetOf({ productId, lab, sector }: Partial<DiscountRule>): string {
  return productId
    ? `product ${productId}`
    : rangeOf(headerKey(lab ?? ''), headerKey(sector ?? ''));
}

/** The audiences that a customer is in, the one that wins first. */
export function audiencesOf({ kunnr, customerGroup }: Pharmacy): string[] {
  const groups = customerGroup ? [customerGroup, EVERYONE] : [EVERYONE];
  return [audienceOf({ kunnr }), ...groups.map((name) => audienceOf({ customerGroup: name }))];
}

/** The targets that a product is in, the one that wins first. */
export function targetsOf({ id, lab, sector }: Priced): string[] {
  return [targetOf({ productId: id }), ...rangesOf(lab, sector ?? '')];
}

function rangesOf(lab: string, sector: string): string[] {
  const pair = `${lab}\0${sector}`;
  const known = knownRanges.get(pair);
  if (known) return known;
  const [labKey, sectorKey] = [headerKey(lab), headerKey(sector)];
  // A product with no laboratory must not take its sector's rule for a laboratory's.
  const ofLab = labKey ? [rangeOf(labKey, sectorKey), rangeOf(labKey, '')] : [];
  const ranges = [...ofLab, rangeOf('', sectorKey), rangeOf('', '')];
  knownRanges.set(pair, ranges);
  return ranges;
}

/** An empty key stands for any. */
function rangeOf(labKey: string, sectorKey: string): string {
  return `${labKey}/${sectorKey}`;
}

export function isEveryone(customerGroup: string): boolean {
  return headerKey(customerGroup) === headerKey(EVERYONE);
}

export const FOR_EVERYONE = audienceOf({ customerGroup: EVERYONE });
