/** When the unsent changes are sent: after a pause, through an outage, and on the next visit. */
import { atom, onMount } from 'nanostores';
import { ApiError, unreachable } from '../api/ApiError';
import { $kunnr } from '../auth/session';
import { listen, together } from '../events';
import { reportError } from '../stores/toasts';
import { MAX_SAVE_WAIT, OUTAGE_RETRY, wait } from '../timers';
import { inTurn } from './savedCart';
import {
  $unsent,
  readUnsent,
  storeChange,
  waitingChanges,
  type Change,
  type NewChange,
} from './unsent';

/** Set while changes are overdue, with the cause once there is one. */
export const $delay = atom<{ error?: ApiError } | undefined>();

/** The stamps of the changes that were made on this page. */
const ownStamps = new Set<number>();

let sendTimer: ReturnType<typeof setTimeout> | undefined;
let delayTimer: ReturnType<typeof setTimeout> | undefined;
let queued: Promise<boolean> | undefined;

/** Stores a change that the buyer has just made, and sends it after `delay`. */
export function addChange(made: NewChange, delay: number): Change {
  const change = storeChange(made);
  ownStamps.add(change.stamp);
  globalThis.addEventListener?.('beforeunload', askBeforeLeaving);
  sendAfter(delay);
  return change;
}

/** Sends every waiting change now. Resolves to whether the gateway took them all. */
export async function flushEdits(): Promise<boolean> {
  clearTimeout(sendTimer);
  return waitingChanges().length === 0 || (queued ??= inTurn(sendWaiting).catch(() => false));
}

/** For leaving a cart, which must not hang with the gateway. Resolves to whether none is left. */
export async function saveEditsBriefly(): Promise<boolean> {
  await Promise.race([flushEdits(), wait(MAX_SAVE_WAIT)]);
  return waitingChanges().length === 0;
}

function sendAfter(delay: number): void {
  clearTimeout(sendTimer);
  if (waitingChanges().length > 0) sendTimer = setTimeout(flushEdits, delay);
}

async function sendWaiting(): Promise<boolean> {
  queued = undefined;
  try {
    const { sendChanges } = await import('./sendChanges');
    return await sendChanges(({ stamp }) => ownStamps.has(stamp) && !$delay.value);
  } catch (thrown) {
    retryLater(thrown instanceof ApiError ? thrown : unreachable());
    return false;
  }
}

function retryLater(error: ApiError): void {
  if (error.isTemporary && waitingChanges().length > 0) {
    if (!$delay.value?.error) reportError(error);
    $delay.set({ error });
  }
  sendAfter(OUTAGE_RETRY);
}

/** Changes from an earlier page were asked about when it closed. */
function askBeforeLeaving(event: Event): void {
  if (waitingChanges().some(({ stamp }) => ownStamps.has(stamp))) event.preventDefault();
  void flushEdits();
}

function followUnsent(): void {
  if (waitingChanges().length > 0) {
    delayTimer ??= setTimeout(() => $delay.set($delay.value ?? {}), MAX_SAVE_WAIT);
    return;
  }
  clearTimeout(delayTimer);
  delayTimer = undefined;
  $delay.set(undefined);
  globalThis.removeEventListener?.('beforeunload', askBeforeLeaving);
}

/** The tab that made a change sends it. This one does so later, in case that one has closed. */
function followOtherTabs(): void {
  readUnsent();
  if (!document.hidden) sendAfter(OUTAGE_RETRY);
}

$unsent.listen(followUnsent);

// What an earlier visit left is sent as soon as its user and pharmacy are on screen.
$kunnr.subscribe(() => {
  queued = undefined;
  readUnsent();
  sendAfter(0);
});

onMount($delay, () => {
  readUnsent();
  return together(
    listen(window, 'storage', followOtherTabs),
    listen(document, 'visibilitychange', flushEdits),
  );
});
