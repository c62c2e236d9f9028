/** The distributor decides returns, and says what may be returned. */
import { and } from 'drizzle-orm';
import {
  approveReturn,
  listAllReturns,
  previewApproval,
  rejectReturn,
  setReturnPolicy,
  showReturn,
} from '../../src/core/contract/operator/returns';
import { toPesos } from '../../src/core/rules/money';
import { findPharmacy, pharmacyNames } from '../accounts/pharmacies';
import { checkReach, withinReach } from '../accounts/staff/reach';
import { route, type Route } from '../platform/http/route';
import { changeSetting, lockSetting } from '../platform/settings';
import { sumOf } from '../platform/sums';
import { withGiven } from '../platform/versions';
import { decideReturn, withApproved } from './closeReturn';
import {
  creditOfLine,
  findReturn,
  returnLinesOf,
  listReturns,
  matchReturns,
  readDetail,
} from './history';
import { returnPolicy } from './policy';
import { returns } from './tables';

export const returnOperatorRoutes: Route[] = [
  route(listAllReturns, async ({ db, input, operator }) => {
    const kunnr = input.kunnr && (await findPharmacy(db, input.kunnr)).kunnr;
    const matches = and(matchReturns(kunnr, input), withinReach(operator, returns.kunnr));
    const { rowList, totalRows } = await listReturns(db, matches, input.pageSetting);
    const nameOf = await pharmacyNames(db, rowList);
    return { rowList: rowList.map((row) => ({ ...row, pharmacyName: nameOf(row) })), totalRows };
  }),

  route(showReturn, async ({ db, input, operator }) => {
    const stored = await findReturn(db, input.orderNumber);
    checkReach(operator, stored.kunnr);
    return readDetail(db, stored);
  }),

  route(previewApproval, async ({ db, input }) => {
    const asked = await returnLinesOf(db, (await findReturn(db, input.orderNumber)).id);
    return { credit: toPesos(sumOf(withApproved(asked, input.lines), creditOfLine)) };
  }),

  route(approveReturn, ({ db, input, now }) => decideReturn(db, input, now)),
  route(rejectReturn, ({ db, input, now }) => decideReturn(db, { ...input, lines: 'none' }, now)),

  route(setReturnPolicy, ({ db, input: { version, ...given }, now }) =>
    db.transaction(async (tx) => {
      await lockSetting(tx, returnPolicy);
      const policy = withGiven(await returnPolicy.read(tx), given);
      const isChange = Object.values(given).some((value) => value !== undefined);
      if (isChange) await changeSetting({ db: tx, now }, returnPolicy, policy, version);
      return policy;
    }),
  ),
];
