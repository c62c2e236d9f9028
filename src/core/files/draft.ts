/** What a buyer does with an order file: upload it, mend its lines, and confirm it. */
import { atom } from 'nanostores';
import { ApiError, toApiError } from '../api/ApiError';
import { call } from '../api/call';
import { explainOutage } from '../api/explainOutage';
import { saveDownload } from '../api/saveDownload';
import { captchaHeaders } from '../auth/captcha';
import { $savedCart } from '../cart/savedCart';
import { checkoutText } from '../checkout/messages';
import {
  discardDraft,
  downloadFileResponse,
  getDraft,
  updateDraftRow,
  uploadOrderFile,
  type Draft,
  type DraftRow,
  type RowEdit,
} from '../contract/orderFiles';
import { FILE_ORDER, sendOrder } from '../contract/orders';
import { getUserSettings } from '../contract/userSettings';
import { emit } from '../events';
import { fill } from '../messages';
import { fromParameters } from '../rules/userSettings';
import { $accountStatus } from '../stores/account';
import { whileLoading } from '../stores/loading';
import { reportError, showToast } from '../stores/toasts';
import { fileText as text } from './messages';
import { sendFile, type Sending } from './sendFile';

/** Grows whenever the draft may have changed. */
export const $draftRevision = atom(0);

/** Resolves to whether the latest edit went in. */
let edits: Promise<boolean> = Promise.resolve(true);
let editsWaiting = 0;

export async function uploadFile(
  file: File,
  kunnr: string,
  layout: string | undefined,
  onProgress: Sending['onProgress'],
): Promise<void> {
  const fields = { Kunnr: kunnr, Withdraw: 'REP', ...(layout && { Layout: layout }) };
  const headers = await captchaHeaders('upload');
  const { hasMissingMaterials } = await sendFile(uploadOrderFile, file, {
    fields,
    headers,
    onProgress,
  });
  markChanged();
  if (hasMissingMaterials) showToast(text.missingMaterials, 'error');
  else showToast(text.uploaded, 'success');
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
      reportError(new ApiError(statusCode, code, `${text.editFailed} ${message}`));
      return false;
    } finally {
      editsWaiting--;
      markChanged();
    }
  }));
}

/** The draft once what was just typed is in it. Gives nothing if that did not go in. */
export async function reviewDraft(): Promise<Draft | undefined> {
  if (editsWaiting > 0 && !(await edits)) return undefined;
  const { draft } = await call(getDraft, { pageSetting: { PageIndex: 1, PageSize: 1 } });
  markChanged();
  return draft ?? undefined;
}

export async function confirmDraft(
  { draftId, kunnr, version }: Draft,
  pickUpInStore: boolean,
): Promise<void> {
  const input = { typeOrder: FILE_ORDER, kunnr, pickUpInStore, cartVersion: version };
  // A draft is ordered once, so its id is a key that outlasts any reload.
  const headers = { 'Idempotency-Key': `file-${draftId}` };
  try {
    const { orderNumber } = await whileLoading(
      () => call(sendOrder, input, { headers }),
      checkoutText.processing,
    );
    showToast(checkoutText.placed, 'success');
    emit('order', { orderNumber });
    downloadIfWanted(orderNumber).catch(reportError);
  } catch (thrown) {
    throw explainOutage(thrown, checkoutText.unanswered);
  } finally {
    markChanged();
    void $accountStatus.reload();
    // The cart's stock and monthly caps have moved.
    void $savedCart.reload();
  }
}

export async function dropDraft(): Promise<void> {
  await call(discardDraft, {}).finally(markChanged);
}

async function downloadIfWanted(orderNumber: string): Promise<void> {
  const { bajarRespuestas } = fromParameters((await call(getUserSettings, {})).rowList);
  if (bajarRespuestas === 'SI') await saveDownload(downloadFileResponse, { orderNumber });
}

function announce(
  { quantity, ddsCode }: RowEdit,
  { line, product, units, note, status }: DraftRow,
): void {
  if (quantity === 0) return showToast(text.removed, 'success');
  if (ddsCode)
    return showToast(fill(text.replaced, { line, product: product?.productName ?? '' }), 'success');
  if (note && quantity && units > 0 && units !== quantity)
    return showToast(fill(text.willChange, { note }), 'warning');
  if (note && status === 'blocked') return showToast(note, 'warning');
  showToast(text.edited, 'success');
}

function markChanged(): void {
  $draftRevision.set($draftRevision.get() + 1);
}
