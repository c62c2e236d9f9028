import { assignFileLines } from '../../src/core/contract/fileBranches';
import { discardDraft, getDraft, updateDraftRow } from '../../src/core/contract/orderFiles';
import { route, type Route } from '../platform/http/route';
import { assignBranch } from './branches/assignBranch';
import { dropDraft } from './drafts';
import { editRow } from './editRow';
import { responseRoutes } from './responseRoutes';
import { showDraft } from './showDraft';
import { uploadRoutes } from './uploadRoutes';

export const orderFileRoutes: Route[] = [
  ...uploadRoutes,
  ...responseRoutes,

  route(getDraft, ({ db, caller, input, now }) => showDraft(db, caller.user, input, now)),

  route(updateDraftRow, ({ db, caller, input, now }) => editRow(db, caller.user.id, input, now)),

  route(assignFileLines, async ({ db, caller, input }) => {
    await assignBranch(db, caller, input);
    return {};
  }),

  route(discardDraft, async ({ db, caller, input }) => {
    await dropDraft(db, caller.user.id, input.draftId);
    return {};
  }),
];
