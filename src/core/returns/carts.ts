import { atom, computed } from 'nanostores';
import { call } from '../api/call';
import { explainOutage } from '../api/explainOutage';
import { $kunnr, $session, mayWrite } from '../auth/session';
import type { InputOf } from '../contract/endpoint';
import {
  clearReturnCart,
  getReturnCart,
  sendReturnCart,
  setReturnLine,
  type ReturnCart,
  type ReturnDetail,
} from '../contract/returns';
import { randomKey } from '../randomKey';
import { markChanged } from '../realtime/revisions';
import type { ReturnKind } from '../rules/returns';
import { readStored, writeStored } from '../storage';
import { remoteStore, type RemoteStore } from '../stores/remote';
import { showToast } from '../stores/toasts';
import { returnsText as text } from './messages';

function cartStore(type: ReturnKind): RemoteStore<ReturnCart> {
  return remoteStore(() => call(getReturnCart, { type }), {
    keepsData: true,
    follows: ['returns'],
  });
}

export const RETURN_CARTS: Record<ReturnKind, RemoteStore<ReturnCart>> = {
  leftovers: cartStore('leftovers'),
  expired: cartStore('expired'),
  commodities: cartStore('commodities'),
  missing: cartStore('missing'),
};

/** It goes with the lines that the cart had, so a later request does not inherit it. */
interface TypedRemittance {
  typed: string;
  lineIds: string[];
}

const $typings = atom(0);

function storageName(type: ReturnKind): string {
  return `remittance:${$session.get()?.userId}:${$kunnr.get()}:${type}`;
}

/** The remito typed for a cart. It outlasts a reload. */
export const $remittanceOf = computed($typings, () => ({ type, rowList }: ReturnCart) => {
  const { typed = '', lineIds = [] } = readStored<TypedRemittance>(storageName(type)) ?? {};
  return rowList.some(({ id }) => lineIds.includes(id)) ? typed : '';
});

export function setRemittance({ type, rowList }: ReturnCart, typed: string): void {
  writeStored(
    storageName(type),
    typed ? { typed, lineIds: rowList.map(({ id }) => id) } : undefined,
  );
  $typings.set($typings.get() + 1);
}

export function mayReturn(): boolean {
  return mayWrite('devoluciones:Generar');
}

/** With the same `key`, a line whose reply was lost is not added again. */
export async function saveLine(
  edit: InputOf<typeof setReturnLine>,
  key = randomKey(),
): Promise<void> {
  await call(setReturnLine, edit, { headers: { 'Idempotency-Key': key } }).finally(
    RETURN_CARTS[edit.type].reload,
  );
  if (edit.quantity === 0) showToast(text.removed, 'success');
  else if (!edit.id) showToast(text[`${edit.type}Added`], 'success');
}

export async function emptyCart(cart: ReturnCart): Promise<void> {
  const { type, version: cartVersion } = cart;
  await call(clearReturnCart, { type, cartVersion }).finally(RETURN_CARTS[type].reload);
  setRemittance(cart, '');
  showToast(text.cleared, 'success');
}

/** The cart's version is the idempotency key, so a retry repeats it from any tab, even after a reload. */
export async function sendCart(cart: ReturnCart, remittanceNumber: string): Promise<ReturnDetail> {
  const { type, version } = cart;
  const input = { type, remittanceNumber, cartVersion: version };
  try {
    const request = await call(sendReturnCart, input, { headers: { 'Idempotency-Key': version } });
    setRemittance(cart, '');
    showToast(type === 'leftovers' ? text.leftoversSent : text.sent, 'success');
    return request;
  } catch (thrown) {
    throw explainOutage(thrown, text.unanswered);
  } finally {
    markChanged('returns');
  }
}
