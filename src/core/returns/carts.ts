import { computed, map } from 'nanostores';
import { call } from '../api/call';
import { explainOutage } from '../api/explainOutage';
import { $kunnr, $session, mayDo } from '../auth/session';
import type { InputOf } from '../contract/endpoint';
import {
  clearReturnCart,
  getReturnCart,
  sendReturnCart,
  setReturnLine,
  type ReturnCart,
  type ReturnDetail,
} from '../contract/returns';
import { markChanged, whenChanged } from '../realtime/revisions';
import type { ReturnKind } from '../rules/returns';
import { onAccountChange } from '../stores/onAccountChange';
import { remoteStore, type RemoteStore } from '../stores/remote';
import { showToast } from '../stores/toasts';
import { returnsText as text } from './messages';

function cartStore(type: ReturnKind): RemoteStore<ReturnCart> {
  const $cart: RemoteStore<ReturnCart> = remoteStore(() => call(getReturnCart, { type }), {
    keepsData: true,
    whileUsed: () => whenChanged('returns', $cart.reload),
  });
  return $cart;
}

export const RETURN_CARTS: Record<ReturnKind, RemoteStore<ReturnCart>> = {
  leftovers: cartStore('leftovers'),
  expired: cartStore('expired'),
  commodities: cartStore('commodities'),
  missing: cartStore('missing'),
};

const $typedRemittances = map<Partial<Record<string, string>>>({});
onAccountChange(() => $typedRemittances.set({}));

/** The remito typed in each cart's summary, for the pharmacy on screen. */
export const $remittanceOf = computed(
  [$typedRemittances, $kunnr],
  (typed, kunnr) => (type: ReturnKind) => typed[`${kunnr} ${type}`] ?? '',
);

export function setRemittance(type: ReturnKind, typed: string): void {
  $typedRemittances.setKey(`${$kunnr.get()} ${type}`, typed);
}

export function mayReturn(): boolean {
  return mayDo('devoluciones:Generar') && !$session.get()?.impersonating;
}

export async function saveLine(edit: InputOf<typeof setReturnLine>): Promise<void> {
  await call(setReturnLine, edit).finally(RETURN_CARTS[edit.type].reload);
  if (edit.quantity === 0) showToast(text.removed, 'success');
  else if (!edit.id) showToast(text[`${edit.type}Added`], 'success');
}

export async function emptyCart(type: ReturnKind): Promise<void> {
  await call(clearReturnCart, { type }).finally(RETURN_CARTS[type].reload);
  setRemittance(type, '');
  showToast(text.cleared, 'success');
}

/** The cart's version is the idempotency key, so a retry repeats it from any tab, even after a reload. */
export async function sendCart(
  { type, version }: ReturnCart,
  remittanceNumber: string,
): Promise<ReturnDetail> {
  const input = { type, remittanceNumber, cartVersion: version };
  try {
    const request = await call(sendReturnCart, input, { headers: { 'Idempotency-Key': version } });
    setRemittance(type, '');
    showToast(type === 'leftovers' ? text.leftoversSent : text.sent, 'success');
    return request;
  } catch (thrown) {
    throw explainOutage(thrown, text.unanswered);
  } finally {
    markChanged('returns');
  }
}
