/** What a buyer does with an order file before confirming it: upload it, and fix its lines. */
import { atom } from 'nanostores';
import { ApiError, toApiError } from '../api/ApiError';
import { call, type CallInput } from '../api/call';
import { captchaHeaders } from '../auth/captcha';
import type { InputOf } from '../contract/endpoint';
import { assignFileLines } from '../contract/fileBranches';
import {
  discardDraft,
  getDraft,
  updateDraftRow,
  uploadOrderFile,
  type Draft,
  type DraftRow,
  type RowEdit,
} from '../contract/orderFiles';
import { fill } from '../messages';
import { NO_PRODUCT_CODE } from '../rules/orderFile';
import { reportError, showToast } from '../stores/toasts';
import { fileText as text } from './messages';
import { sendFile, type Sending } from './sendFile';

export interface UploadOptions {
  kunnr: string;
  layout?: string;
  /** The draft that the buyer was told this one replaces, or `NO_DRAFT`. */
  seenDraft?: string;
}

/** Grows whenever the draft may have changed. */
export const $draftRevision = atom(0);

/** How many uploads this tab has started. */
export const $ownUploads = atom(0);

/** Resolves to whether the latest edit went in. */
let edits: Promise<boolean> = Promise.resolve(true);
let editsWaiting = 0;

export async function uploadFile(
  file: File,
  { kunnr, layout, seenDraft }: UploadOptions,
  onProgress: Sending['onProgress'],
): Promise<void> {
  const fields = {
    Kunnr: kunnr,
    Withdraw: 'REP',
    ByBranch: 'true',
    ...(layout && { Layout: layout }),
    ...(seenDraft && { SeenDraft: seenDraft }),
  };
  const headers = await captchaHeaders('upload');
  $ownUploads.set($ownUploads.get() + 1);
  const { lines, hasMissingMaterials } = await sendFile(uploadOrderFile, file, {
    fields,
    headers,
    onProgress,
  }).finally(markChanged);
  const lacksOnlyQuantities = lines.every(({ ddsCode }) => ddsCode !== NO_PRODUCT_CODE);
  const lacksOnlyChoices = lines.every(({ ddsCode, code }) => ddsCode !== NO_PRODUCT_CODE || !code);
  if (lines.some((line) => line.kunnr))
    showToast(text.byBranch, hasMissingMaterials ? 'warning' : 'success');
  else if (!hasMissingMaterials) showToast(text.uploaded, 'success');
  else if (lacksOnlyQuantities) showToast(text.missingQuantities, 'warning');
  else if (lacksOnlyChoices) showToast(text.missingChoices, 'warning');
  else showToast(text.missingMaterials, 'error');
}

/** Edits go in the order made. Resolves to whether this one went in. */
export function editRow(edit: RowEdit): Promise<boolean> {
  editsWaiting++;
  return (edits = edits.then(async () => {
    try {
      announce(edit, await call(updateDraftRow, edit));
      return true;
    } catch (thrown) {
      const { statusCode, code, message } = toApiError(thrown);
      const isAboutQuantity = !edit.ddsCode && code !== 'draft_gone';
      reportError(
        new ApiError(statusCode, code, isAboutQuantity ? `${text.editFailed} ${message}` : message),
      );
      return false;
    } finally {
      editsWaiting--;
      markChanged();
    }
  }));
}

/** The draft on screen, once what was just typed is in it. Gives nothing if that did not go in. */
export async function reviewDraft({ draftId, kunnr }: Draft): Promise<Draft | undefined> {
  if (editsWaiting > 0 && !(await edits)) return undefined;
  const { draft } = await call(getDraft, {
    byBranch: true,
    branch: kunnr,
    pageSetting: { PageIndex: 1, PageSize: 1 },
  });
  markChanged();
  if (draft?.draftId !== draftId) throw new ApiError(409, 'draft_gone', text.draftGone);
  return draft;
}

export async function assignLines(
  input: CallInput<InputOf<typeof assignFileLines>>,
): Promise<void> {
  await call(assignFileLines, input).finally(markChanged);
}

export async function dropDraft(draftId: string): Promise<void> {
  await call(discardDraft, { draftId }).finally(markChanged);
}

export function markChanged(): void {
  $draftRevision.set($draftRevision.get() + 1);
}

function announce({ lineQuantity, ddsCode }: RowEdit, row: DraftRow): void {
  const { line, product, wanted, units, note, status } = row;
  if (lineQuantity === 0) return showToast(text.removed, 'success');
  if (ddsCode)
    return showToast(fill(text.replaced, { line, product: product?.productName ?? '' }), 'success');
  if (note && lineQuantity && units > 0 && units !== wanted)
    return showToast(fill(text.willChange, { note }), 'warning');
  if (note && (status === 'blocked' || status === 'noStock')) return showToast(note, 'warning');
  showToast(text.edited, 'success');
}
