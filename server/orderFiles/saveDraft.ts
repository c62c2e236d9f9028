import { sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import type { DraftRow } from '../../src/core/contract/orderFiles';
import type { FileRules } from '../../src/core/rules/fitFileLine';
import type { User } from '../accounts/caller';
import { withBranches } from '../accounts/pharmacies';
import { settingsOf } from '../accounts/userSettings';
import type { Viewer } from '../catalogue/Viewer';
import type { Db } from '../platform/database/Database';
import { conflict } from '../platform/Refusal';
import { isByBranch, needsBranches } from './branches/parts';
import { reviewBranches } from './branches/reviewBranches';
import { digestOf } from './draftLines';
import { hasId } from './drafts';
import { checkIsOrder, identifyLines, placedLinesOf } from './identifyLines';
import type { Reading } from './reading/Reading';
import { reviewLines } from './reviewLines';
import { orderFiles } from './tables';

interface ReadFile {
  fileName: string;
  reading: Reading;
  notices: string[];
  /** Only this draft may be replaced. */
  seenDraft?: string;
  /** The client can review and confirm an order for each branch. */
  knowsBranches: boolean;
}

const NEWER_DRAFT =
  'Mientras tanto se subió otro archivo, que sigue sin confirmar. Revisalo, o subí este de nuevo para reemplazarlo.';

/** Makes a reading the user's draft, in place of any other. */
export async function saveDraft(
  db: Db,
  viewer: Viewer,
  user: User,
  { fileName, reading, notices, seenDraft, knowsBranches }: ReadFile,
): Promise<DraftRow[]> {
  const own = await withBranches(db, user.kunnr);
  const written = placedLinesOf(reading, viewer.pharmacy, own);
  if (isByBranch({ lines: written }) && !knowsBranches) throw needsBranches();
  const lines = await identifyLines(db, viewer, written, own);
  checkIsOrder(reading, lines);
  const draft = {
    id: randomUUID(),
    kunnr: viewer.pharmacy.kunnr,
    fileName,
    format: reading.format,
    notices,
    digest: digestOf(lines),
    rules: rulesOf(user),
    lines,
    uploadedAt: viewer.now,
  };
  const saved = await db
    .insert(orderFiles)
    .values({ ...draft, userId: user.id })
    .onConflictDoUpdate({
      target: orderFiles.userId,
      targetWhere: sql`order_id is null`,
      set: draft,
      setWhere: seenDraft ? hasId(seenDraft) : undefined,
    })
    .returning({ id: orderFiles.id });
  if (saved.length === 0) throw conflict(NEWER_DRAFT, 'draft_changed');
  return isByBranch(draft)
    ? reviewBranches(db, viewer, draft, own)
    : reviewLines(db, viewer, draft);
}

function rulesOf(user: User): FileRules {
  const settings = settingsOf(user);
  const roundsUp = settings.sumarUnidadesOfertasTransfer === 'SI';
  return {
    raisesToMinimum: settings.aplicarVentaMinima === 'SI',
    offerReach: roundsUp ? settings.sumarUnidadesOfertasTransferMax : 0,
  };
}
