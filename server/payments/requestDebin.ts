import { and, eq } from 'drizzle-orm';
import type { InputOf } from '../../src/core/contract/endpoint';
import type { createDebin } from '../../src/core/contract/payments';
import { toCentavos } from '../../src/core/rules/money';
import { paymentFault } from '../../src/core/rules/paymentAmount';
import { lockPharmacy } from '../accounts/pharmacies';
import { allocate } from '../ledger/allocate';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import { conflict, invalid } from '../platform/Refusal';
import { sumOf } from '../platform/sums';
import { later } from '../platform/time';
import { findAccount } from './accounts';
import { debinRequested } from './events';
import { sendToBank, type StoredDebin } from './followDebins';
import { unpaidOf, type Unpaid } from './payable';
import { debins } from './tables';
import { agreedBank, type Payer } from './terms';

type Wanted = InputOf<typeof createDebin> & { idempotencyKey?: string };
type Plan = Pick<StoredDebin, 'amount' | 'pays'>;

const LIFETIME_HOURS = 72;
const CHANGED =
  'El saldo de los comprobantes que elegiste cambió. Revisalos y pedí el DEBIN de nuevo.';

/** The DEBIN is stored before the bank hears of it, so that no answer can be about an unknown one. */
export async function requestDebin(payer: Payer, wanted: Wanted): Promise<StoredDebin> {
  const bank = await agreedBank(payer);
  const { debin, isNew } = await payer.db.transaction((tx) => store(tx, payer, wanted));
  return isNew ? sendToBank(payer.gateway, bank, debin) : debin;
}

async function store(
  tx: Db,
  { caller, now }: Payer,
  wanted: Wanted,
): Promise<{ debin: StoredDebin; isNew: boolean }> {
  const pharmacy = await lockPharmacy(tx, caller.pharmacy.kunnr);
  const { kunnr } = pharmacy;
  const earlier = await findEarlier(tx, kunnr, wanted);
  if (earlier) return { debin: earlier, isNew: false };
  const { cbu, cuit, bank } = await findAccount(tx, kunnr, wanted.accountId);
  const plan = planOf(await unpaidOf(tx, pharmacy), wanted);
  const userId = caller.user.id;
  const values = {
    ...plan,
    kunnr,
    userId,
    idempotencyKey: wanted.idempotencyKey,
    cbu,
    cuit,
    bank,
    status: 'pending' as const,
    createdAt: now,
    expiresAt: later(now, LIFETIME_HOURS, 'hours'),
  };
  const debin = only(await tx.insert(debins).values(values).returning());
  const data = { debinId: debin.id, amount: debin.amount, userId };
  await debinRequested.publish(tx, { kunnr, now, data });
  return { debin, isNew: true };
}

async function findEarlier(
  tx: Db,
  kunnr: string,
  { idempotencyKey, amount }: Wanted,
): Promise<StoredDebin | undefined> {
  if (!idempotencyKey) return undefined;
  const [earlier] = await tx
    .select()
    .from(debins)
    .where(and(eq(debins.kunnr, kunnr), eq(debins.idempotencyKey, idempotencyKey)));
  if (!earlier || amount === undefined || toCentavos(amount) === earlier.amount) return earlier;
  const message = `Tu pedido anterior sí llegó: es el DEBIN ${earlier.id}. Revisalo antes de pedir otro.`;
  throw conflict(message, 'key_reused');
}

function planOf(unpaid: Unpaid, { amount: pesos, documentIds = [] }: Wanted): Plan {
  const open = unpaid.items
    .filter((item) => item.payable > 0)
    .map((item) => ({ id: item.entry.id, amount: item.payable }));
  const ids = new Set(documentIds);
  const chosen = ids.size > 0 ? open.filter(({ id }) => ids.has(String(id))) : open;
  const total = sumOf(chosen, (item) => item.amount);
  if (pesos === undefined && ids.size === 0)
    throw invalid('Elegí comprobantes o indicá un importe.');
  const amount = pesos === undefined ? total : toCentavos(pesos);
  if (ids.size > 0 && (chosen.length !== ids.size || amount !== total)) {
    throw conflict(CHANGED, 'debt_changed');
  }
  const fault = paymentFault(amount, unpaid.payable);
  if (fault) throw invalid(fault, 'bad_amount');
  const parts = allocate([{ id: 0, amount }], chosen);
  return { amount, pays: parts.map((part) => ({ debitId: part.debitId, amount: part.amount })) };
}
