import { sql } from 'drizzle-orm';
import { formatDate } from '../../../src/core/rules/format';
import { idList, insertMany } from '../../platform/database/sql';
import { flatMapInBatches } from '../../platform/imports/batchesOf';
import { Changes } from '../../platform/imports/Changes';
import { headerKey } from '../../platform/imports/columns';
import type { Importer, ImportRun } from '../../platform/imports/Importer';
import { logIfFails } from '../../platform/imports/runImport';
import { say } from '../../platform/say';
import { groupBy } from '../../platform/sums';
import { dayAt } from '../../platform/time';
import { products } from '../tables';
import { findOverlap } from './overlaps';
import { groupChecker, namesIn } from './readConditions';
import {
  DISCOUNT_COLUMNS,
  DISCOUNT_LABELS,
  readRules,
  type DiscountField,
  type RuleRow,
} from './readRules';
import { discountRules, type DiscountRule } from './tables';
import { describeAudience, describeTarget, describeValue } from './wording';

type Run = ImportRun<DiscountField>;

/** A row, and the stored rule that it replaces or removes. */
type Step = RuleRow & { stored?: DiscountRule };

/** A rule is known by whom and what it is for, and by its first day. Those that a file lacks stay. */
export const discountImporter: Importer<DiscountField> = {
  kind: 'discounts',
  refreshes: ['catalogue'],
  columns: DISCOUNT_COLUMNS,
  labels: DISCOUNT_LABELS,
  required: [
    ['kunnr', 'group'],
    ['discount', 'netPrice', 'remove'],
  ],
  takes: ['scheme', 'ignore'],
  async run(run) {
    const steps = await planSteps(run, await readRules(run));
    await warnOfIdleRules(run, steps);
    const changing = countChanges(run, steps);
    if (run.options.dryRun) return;
    await run.gateway.db.transaction(async (tx) => {
      const replaced = changing.flatMap(({ stored }) => stored?.id ?? []);
      await tx.delete(discountRules).where(sql`${discountRules.id} = any(${idList(replaced)})`);
      await insertMany(
        tx,
        discountRules,
        changing.flatMap(({ rule, isRemoval }) => (isRemoval ? [] : rule)),
      );
    });
    await logIfFails(
      run.gateway,
      run.gateway.db.execute(sql`analyze ${discountRules}`).then(() => undefined),
    );
  },
};

async function planSteps({ gateway, tally }: Run, rows: readonly RuleRow[]): Promise<Step[]> {
  const keyOf = ({ audience, target }: RuleRow['rule']): string => `${audience} ${target}`;
  const storedBy = groupBy(await gateway.db.select().from(discountRules), keyOf);
  return flatMapInBatches([...groupBy(rows, ({ rule }) => keyOf(rule))], ([key, own]) => {
    const stored = storedBy.get(key) ?? [];
    const overlap = findOverlap(own, stored);
    if (overlap) {
      for (const { row } of own) tally.reject(row, overlap);
      return [];
    }
    const byStart = new Map(stored.map((rule) => [rule.startsOn, rule]));
    return own.map((row) => ({ ...row, stored: byStart.get(row.rule.startsOn) }));
  });
}

/** A misspelt name would otherwise leave the general discount in force, unnoticed. */
async function warnOfIdleRules(
  { gateway: { db, now }, tally }: Run,
  steps: readonly Step[],
): Promise<void> {
  const [labs, sectors] = [await namesIn(db, products.lab), await namesIn(db, products.sector)];
  const checkGroup = await groupChecker(db, tally);
  const today = dayAt(now());
  for (const {
    row,
    rule: { productId, lab, sector, customerGroup: group, endsOn },
    isRemoval,
    stored,
  } of steps) {
    const warn = (english: string, spanish: string): void =>
      tally.warnOnce(row, say(english, spanish));
    if (isRemoval && !stored)
      warn(
        'No stored rule has that start, so none is removed',
        'Ninguna regla guardada tiene ese «Desde», así que no se quita nada',
      );
    if (isRemoval) continue;
    if (!productId && !lab && !sector)
      warn(
        'The rule names no product, laboratory or sector, so it is for every product',
        'La regla no indica producto, laboratorio ni sector, así que vale para todos los productos',
      );
    if (lab && !labs.has(headerKey(lab)))
      warn(
        `No product is of the laboratory "${lab}"`,
        `Ningún producto es del laboratorio "${lab}"`,
      );
    if (sector && !sectors.has(headerKey(sector)))
      warn(`No product is in the sector "${sector}"`, `Ningún producto es del sector "${sector}"`);
    checkGroup(row, group);
    if (endsOn && endsOn < today) warn('The rule has already ended', 'La regla ya terminó');
  }
}

/** Reports the changes, and gives the steps that make them. */
function countChanges({ tally }: Run, steps: readonly Step[]): Step[] {
  const changes = new Changes();
  const describe = (rule: RuleRow['rule']): string =>
    describeValue(rule) + (rule.endsOn ? `, hasta el ${formatDate(rule.endsOn)}` : '');
  const changing = steps.filter(({ row, rule, stored, isRemoval }) => {
    const [before, after] = [stored ? describe(stored) : null, isRemoval ? null : describe(rule)];
    changes.count(before === after ? 'unchanged' : stored ? 'changed' : 'added');
    if (stored && before !== after) {
      const subject = `${describeAudience(rule)}, para ${describeTarget(rule, `el producto ${rule.productId}`)}`;
      changes.show(row, subject, () => [{ field: DISCOUNT_LABELS.discount, before, after }]);
    }
    return before !== after;
  });
  tally.changes = changes.report();
  return changing;
}
