import type { BranchCredit, CreditUse } from '../../../src/core/contract/debt';
import type { ListFilters } from '../../../src/core/contract/listFilters';
import { toPesos } from '../../../src/core/rules/money';
import { pharmaciesAsked } from '../../accounts/allBranches';
import type { Pharmacy } from '../../accounts/caller';
import { overdueNoticeOf, standingOf } from '../../ledger/standing';
import type { Db } from '../../platform/database/Database';
import { pageWindow } from '../../platform/database/sql';
import type { UserContext } from '../../platform/http/route';
import type { List } from '../../platform/lists';

export async function creditUseOf(db: Db, pharmacy: Pharmacy, now: Date): Promise<CreditUse> {
  const standing = await standingOf(db, pharmacy, now);
  const { limit, debt, held, free, status } = standing;
  return {
    limit: toPesos(limit),
    debt: toPesos(debt),
    held: toPesos(held),
    free: toPesos(free),
    status,
    overdueNotice: overdueNoticeOf(standing),
  };
}

export async function creditByBranch(
  context: UserContext<ListFilters>,
): Promise<List<BranchCredit>> {
  const { db, input, now } = context;
  const asked = await pharmaciesAsked(context);
  const { limit, offset } = pageWindow(input.pageSetting);
  const rowList: BranchCredit[] = [];
  for (const pharmacy of asked.slice(offset, offset + limit))
    rowList.push({ kunnr: pharmacy.kunnr, ...(await creditUseOf(db, pharmacy, now)) });
  return { rowList, totalRows: asked.length };
}
