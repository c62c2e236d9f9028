/** A payment on its way through the steps. It is stored, so that a reload keeps the user's place. */
import { atom, computed } from 'nanostores';
import { call } from '../api/call';
import { explainOutage } from '../api/explainOutage';
import { $kunnr, mayWrite } from '../auth/session';
import { openAttempt, unansweredKey } from '../checkout/attempt';
import { createDebin, listDebins, type BankAccount } from '../contract/payments';
import { defineMessages } from '../messages';
import { randomKey } from '../randomKey';
import { markChanged } from '../realtime/revisions';
import { readStored, writeStored } from '../storage';
import { onAccountChange } from '../stores/onAccountChange';

export interface PaymentDraft {
  /** In pesos. */
  amount?: number;
  documents?: { id: string; name: string }[];
  account?: BankAccount;
  /** Its idempotency key. Every tab that has this draft sends the same, and gets the same DEBIN. */
  key?: string;
}

type ShowDebin = (debinId: string) => void;

const text = defineMessages('payments', {
  unanswered: 'No sabemos si el pedido llegó. Intentá de nuevo: no se va a duplicar.',
});

const $saves = atom(0);
onAccountChange(() => $saves.set($saves.get() + 1));

const storageName = (): string => `paymentDraft:${$kunnr.get()}`;

export const $draft = computed(
  [$kunnr, $saves],
  () => readStored<PaymentDraft>(storageName()) ?? {},
);

export function saveDraft(draft: PaymentDraft, name = storageName()): void {
  writeStored(name, draft);
  $saves.set($saves.get() + 1);
}

/** While an earlier request has no answer its key is kept, so the gateway can say that it did arrive. */
export function startDraft(choice: Pick<PaymentDraft, 'amount' | 'documents'>): void {
  saveDraft({
    ...choice,
    account: $draft.get().account,
    key: unansweredKey('debin') ?? randomKey(),
  });
}

export function mayPay(): boolean {
  return mayWrite('Pagos:Crear:Debin');
}

/** `show` comes before the draft ends, so that the step always has a draft or a DEBIN to show. */
export async function requestDebin(draft: PaymentDraft, show: ShowDebin): Promise<void> {
  const { amount, documents, account } = draft;
  const name = storageName();
  const { key, close } = openAttempt('debin', draft.key);
  const input = {
    accountId: account?.id ?? '',
    amount,
    documentIds: documents?.map(({ id }) => id),
  };
  try {
    const { id } = await call(createDebin, input, { headers: { 'Idempotency-Key': key } });
    if (name === storageName()) show(id);
    saveDraft({}, name);
    close();
  } catch (thrown) {
    const error = explainOutage(thrown, text.unanswered);
    if (!error.isOutage) close();
    throw error;
  } finally {
    markChanged('payments');
  }
}

/** If a request's reply was lost and the gateway did take it, that DEBIN replaces the draft. */
export async function recoverDebin(show: ShowDebin): Promise<void> {
  const key = unansweredKey('debin');
  if (!key) return;
  const [debin] = (await call(listDebins, { key })).rowList;
  if (!debin || key !== unansweredKey('debin')) return;
  show(debin.id);
  saveDraft({});
  openAttempt('debin').close();
}
