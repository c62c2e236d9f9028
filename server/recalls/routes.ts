import { desc } from 'drizzle-orm';
import {
  liftRecall,
  listRecalls,
  showLot,
  showRecall,
  startRecall,
} from '../../src/core/contract/operator/recalls';
import { answerRecall, countRecalls, getRecalls } from '../../src/core/contract/recalls';
import { isTheirs } from '../accounts/pharmacies';
import { pageWindow } from '../platform/database/sql';
import { route, type Route } from '../platform/http/route';
import { answer } from './answer';
import { countNotices, describeNotice, findNotices } from './notices';
import { recipientsOf, reportOf, summaryOf } from './report';
import { reportOfLot } from './reportOfLot';
import { findRecall, lift, start } from './startAndLift';
import { recallRecipients, recalls } from './tables';

export const recallRoutes: Route[] = [
  route(getRecalls, async ({ db, caller, input }) => {
    const matches = isTheirs(recallRecipients.kunnr, caller);
    const rowList = [];
    for (const notice of await findNotices(db, matches, input.pageSetting))
      rowList.push(await describeNotice(db, notice));
    return { rowList, totalRows: await db.$count(recallRecipients, matches) };
  }),
  route(countRecalls, ({ db, caller }) =>
    countNotices(db, isTheirs(recallRecipients.kunnr, caller)),
  ),
  route(answerRecall, answer),

  route(startRecall, async ({ db, input, now }) => {
    const { recall, repeated } = await start(db, input, now);
    return { ...(await reportOf(db, recall)), repeated };
  }),
  route(listRecalls, async ({ db, input }) => {
    const { limit, offset } = pageWindow(input.pageSetting);
    const found = await db
      .select()
      .from(recalls)
      .orderBy(desc(recalls.id))
      .limit(limit)
      .offset(offset);
    const rowList = [];
    for (const recall of found) rowList.push(summaryOf(recall, await recipientsOf(db, recall)));
    return { rowList, totalRows: await db.$count(recalls) };
  }),
  route(showRecall, async ({ db, input }) =>
    reportOf(db, await findRecall(db, input.recallNumber)),
  ),
  route(showLot, ({ db, input }) => reportOfLot(db, input.code, input.lot.trim())),

  route(liftRecall, async ({ db, input, now }) =>
    reportOf(db, await lift(db, input.recallNumber, now)),
  ),
];
