import { getApprovalNeed } from '../../src/core/contract/approvalNeed';
import {
  approveOrder,
  listApprovals,
  rejectOrder,
  reviewApproval,
  withdrawOrder,
} from '../../src/core/contract/approvals';
import { whyApprovalNow } from '../orders/limits';
import { IS_AWAITING } from '../orders/tables';
import { route, type Route } from '../platform/http/route';
import { approve, reject, withdraw, type OnApproval } from './decide';
import { countApprovals, findApprovals } from './findApprovals';
import { limitRoutes } from './limitRoutes';
import { review } from './review';

export function approvalRoutes(onApproval: OnApproval): Route[] {
  return [
    ...limitRoutes,

    route(getApprovalNeed, async ({ db, caller, input, now }) => ({
      cause: (await whyApprovalNow(db, caller, input.centavos, now)) ?? null,
    })),

    route(listApprovals, async ({ db, caller, input }) => {
      const matches = input.onlyWaiting ? IS_AWAITING : undefined;
      const found = await findApprovals(db, caller, matches, input.pageSetting);
      return {
        rowList: found.map(({ row }) => row),
        totalRows: await countApprovals(db, caller, matches),
      };
    }),

    route(reviewApproval, review),
    route(approveOrder, (context) => approve(context, onApproval)),
    route(rejectOrder, (context) => reject(context).then(() => ({}))),
    route(withdrawOrder, (context) => withdraw(context).then(() => ({}))),
  ];
}
