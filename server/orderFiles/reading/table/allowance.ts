/** Each way to take a table costs a pass over its rows, and 60 columns of numbers have 236 ways. */
import type { Row } from '../../../platform/files/rows';
import { UnreadableFile } from '../../../platform/files/UnreadableFile';
import { sumOf } from '../../../platform/sums';
import type { ColumnPlan } from './columns';

export interface Allowance {
  maxPlans: number;
  /** Columns such as `A:C` that were asked for, which are read whatever their rank. */
  asked: readonly string[];
}

const MAX_CELLS = 500_000;
const MAX_LINES_READ = 40_000;
const LEAST_PLANS = 8;

/** For all the rows of a file. */
export function allowanceFor(rows: readonly Row[], layout = ''): Allowance {
  const cells = sumOf(rows, (row) => row.cells.length);
  if (cells > MAX_CELLS) throw new UnreadableFile('tooManyCells', MAX_CELLS);
  return {
    maxPlans: Math.max(LEAST_PLANS, Math.floor(MAX_LINES_READ / rows.length)),
    asked: layout.toUpperCase().match(/[A-Z]+:[A-Z]+/g) ?? [],
  };
}

/** The first plans. With some left unread, none of these is taken unless the buyer says so. */
export function withinAllowance(
  plans: readonly ColumnPlan[],
  { maxPlans, asked }: Allowance,
  lettersOf: (plan: ColumnPlan) => string,
): readonly ColumnPlan[] {
  if (plans.length <= maxPlans) return plans;
  return plans
    .filter((plan, rank) => rank < maxPlans || asked.includes(lettersOf(plan)))
    .map((plan) => ({ ...plan, isGuess: true }));
}
