/** Confirming a draft, and finding out what became of a confirmation that got no answer. */
import { atom } from 'nanostores';
import { toApiError } from '../api/ApiError';
import { call } from '../api/call';
import { explainOutage } from '../api/explainOutage';
import { saveDownload } from '../api/saveDownload';
import { $savedCart } from '../cart/savedCart';
import { emitOrder } from '../checkout/emitOrder';
import { checkoutText } from '../checkout/messages';
import type { SentNotes } from '../checkout/orderNotes';
import { downloadFileResponse, type Draft } from '../contract/orderFiles';
import { FILE_ORDER, findOrderByKey, sendOrder, type OrderResult } from '../contract/orders';
import { getUserSettings } from '../contract/userSettings';
import { fromParameters } from '../rules/userSettings';
import { readStored, writeStored } from '../storage';
import { $accountStatus } from '../stores/account';
import { whileLoading } from '../stores/loading';
import { reportError, showToast } from '../stores/toasts';
import { every, OUTAGE_RETRY } from '../timers';
import { markChanged } from './draft';
import { fileText } from './messages';
import { describeUnplaced } from '../checkout/announceOrder';

type Attempt = Pick<Draft, 'draftId' | 'kunnr'> & { sentAt: number };

const ATTEMPT = 'fileOrderAttempt';
/** By then the gateway has either taken the order or dropped it. */
const GIVE_UP_AFTER = 5 * 60_000;

/** The draft whose confirmation got no answer, and is not known to have gone in. */
export const $unansweredDraft = atom<string | undefined>();

let isConfirming = false;
let isLooking = false;

export async function confirmDraft(
  draft: Draft,
  pickUpInStore: boolean,
  notes?: SentNotes,
): Promise<void> {
  const { draftId, kunnr, version } = draft;
  const input = { typeOrder: FILE_ORDER, kunnr, pickUpInStore, cartVersion: version, ...notes };
  const attempt = { draftId, kunnr, sentAt: Date.now() };
  const headers = { 'Idempotency-Key': keyOf(attempt) };
  // It is stored first, so that a reload during the call still looks for the order.
  writeStored(ATTEMPT, attempt);
  $unansweredDraft.set(undefined);
  isConfirming = true;
  try {
    announce(
      await whileLoading(() => call(sendOrder, input, { headers }), checkoutText.processing),
    );
  } catch (thrown) {
    const error = explainOutage(thrown, checkoutText.unanswered);
    const order = error.isOutage && (await findOrderSoon(attempt));
    if (order) return announce(order);
    if (error.isOutage) $unansweredDraft.set(draftId);
    else writeStored(ATTEMPT);
    throw error;
  } finally {
    isConfirming = false;
    refresh();
  }
}

/** Looks for the order behind an unanswered confirmation, and returns the function that stops. */
export function watchUnansweredDraft(): () => void {
  void look();
  return every(OUTAGE_RETRY, look);
}

/** Only one check runs at a time, as they would pile up while the gateway hangs. */
async function look(): Promise<void> {
  const attempt = readStored<Attempt>(ATTEMPT);
  if (!attempt || isConfirming || isLooking) return;
  isLooking = true;
  const order = await findOrder(attempt).catch((error: unknown) =>
    toApiError(error).isOutage ? undefined : null,
  );
  isLooking = false;
  // Another confirmation may have settled it meanwhile.
  if (isConfirming || readStored<Attempt>(ATTEMPT)?.sentAt !== attempt.sentAt) return;
  if (order) {
    announce(order);
    return refresh();
  }
  $unansweredDraft.set(attempt.draftId);
  if (order === null && Date.now() - attempt.sentAt > GIVE_UP_AFTER) writeStored(ATTEMPT);
}

/** A draft is ordered once, so its id is a key that outlasts any reload. */
function keyOf({ draftId }: Attempt): string {
  return `file-${draftId}`;
}

async function findOrder(attempt: Attempt): Promise<OrderResult | null> {
  return (await call(findOrderByKey, { key: keyOf(attempt), kunnr: attempt.kunnr })).order;
}

/** The buyer has waited long enough, so a gateway that still hangs is left to the later checks. */
function findOrderSoon(attempt: Attempt): Promise<OrderResult | null> {
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, OUTAGE_RETRY, null));
  return Promise.race([findOrder(attempt).catch(() => null), timeout]);
}

function announce(order: OrderResult): void {
  const { orderNumber, lines, approval } = order;
  writeStored(ATTEMPT);
  $unansweredDraft.set(undefined);
  if (approval) return void showToast(describeUnplaced(approval.state), 'info');
  if (lines.some((line) => line.confirmed > 0)) showToast(checkoutText.placed, 'success');
  else showToast(fileText.nothingSupplied, 'warning');
  emitOrder(order);
  downloadIfWanted(orderNumber).catch(reportError);
}

function refresh(): void {
  markChanged();
  void $accountStatus.reload();
  // The cart's stock and monthly caps have moved.
  void $savedCart.reload();
}

async function downloadIfWanted(orderNumber: string): Promise<void> {
  const { bajarRespuestas } = fromParameters((await call(getUserSettings, {})).rowList);
  if (bajarRespuestas === 'SI') await saveDownload(downloadFileResponse, { orderNumber });
}
