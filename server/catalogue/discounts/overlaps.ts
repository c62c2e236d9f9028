/** No two rules of one audience and target may hold on the same day. */
import { formatDate } from '../../../src/core/rules/format';
import { say } from '../../platform/say';
import { groupBy } from '../../platform/sums';
import type { DiscountRule } from './tables';

type Days = Pick<DiscountRule, 'startsOn' | 'endsOn'>;
/** A row of the file or, with no `row`, a stored rule. */
type Claim = Days & { row?: number };

interface DatedRow {
  row: number;
  rule: Days;
  isRemoval: boolean;
}

const [FIRST_DAY, LAST_DAY] = ['0000', '9999'];

/**
 * Why the rows of one audience and target cannot be stored beside its rules. They are accepted
 * or rejected together, as one may be what ends the rule that another follows.
 */
export function findOverlap(
  rows: readonly DatedRow[],
  stored: readonly DiscountRule[],
): string | undefined {
  const [tie] = [...groupBy(rows, ({ rule }) => rule.startsOn).values()].filter(
    (same) => same.length > 1,
  );
  if (tie) return describeOverlap(tie[0] as DatedRow, tie[1] as DatedRow);
  const replaced = new Set(rows.map(({ rule }) => rule.startsOn));
  const claims: Claim[] = [
    ...stored.filter(({ startsOn }) => !replaced.has(startsOn)),
    ...rows.filter(({ isRemoval }) => !isRemoval).map(({ row, rule }) => ({ ...rule, row })),
  ];
  claims.sort((one, other) =>
    (one.startsOn ?? FIRST_DAY).localeCompare(other.startsOn ?? FIRST_DAY),
  );
  const at = claims.findIndex(
    (claim, place) =>
      place > 0 && (claim.startsOn ?? FIRST_DAY) <= (claims[place - 1]?.endsOn ?? LAST_DAY),
  );
  return at < 0 ? undefined : describeOverlap(claims[at - 1] as Claim, claims[at] as Claim);
}

function describeOverlap(...pair: [Partial<Claim>, Partial<Claim>]): string {
  const [one, other] = pair.map(nameClaim);
  return say(
    `Two rules for the same customers and products hold on the same days: ${one} and ${other}.`,
    `Dos reglas para los mismos clientes y productos valen en los mismos días: ${one} y ${other}.`,
  );
}

function nameClaim({ row, startsOn }: Partial<Claim>): string {
  if (row) return say(`row ${row}`, `la fila ${row}`);
  if (!startsOn) return say('the stored one with no start', 'la ya guardada sin «Desde»');
  return say(
    `the stored one from ${formatDate(startsOn)}`,
    `la ya guardada desde el ${formatDate(startsOn)}`,
  );
}
