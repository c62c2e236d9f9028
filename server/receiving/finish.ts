import { eq } from 'drizzle-orm';
import type { InputOf } from '../../src/core/contract/endpoint';
import type { finishReception } from '../../src/core/contract/receiving';
import { lockPharmacy } from '../accounts/pharmacies';
import type { Delivery } from '../deliveries/tables';
import type { Db } from '../platform/database/Database';
import { conflict, forbidden, invalid } from '../platform/Refusal';
import { digest } from '../platform/secrets';
import { groupBy } from '../platform/sums';
import { MAX_LINES } from '../returns/lines';
import { requestReturn } from '../returns/requestReturn';
import { deliveryReceived } from './events';
import { planClaims, type Planned } from './review';
import { receptions } from './tables';

type Input = InputOf<typeof finishReception>;

interface Finisher {
  userId: string;
  mayClaim: boolean;
  now: Date;
}

const CHANGED = 'La recepción cambió mientras la revisabas. Mirala de nuevo antes de confirmar.';

/** Makes all the claims or none. The pharmacy's lock keeps scans and other requests out meanwhile. */
export async function finish(
  db: Db,
  delivery: Delivery,
  { version, claims }: Input,
  finisher: Finisher,
): Promise<void> {
  const { id: deliveryId, kunnr } = delivery;
  const { userId, mayClaim, now } = finisher;
  if (claims.length > 0 && !mayClaim)
    throw forbidden('Podés terminar el conteo, pero reclamar requiere el permiso de devoluciones.');
  const finishedWith = digest(JSON.stringify([version, claims, mayClaim]));
  await db.transaction(async (tx) => {
    await lockPharmacy(tx, kunnr);
    const [stored] = await tx
      .select()
      .from(receptions)
      .where(eq(receptions.deliveryId, deliveryId));
    if (stored?.finishedWith === finishedWith) return;
    const plan = await planClaims(tx, delivery, now);
    if (plan.version !== version) throw conflict(CHANGED, 'reception_changed');

    const open = plan.differences.filter(({ state }) => state === 'open');
    const returnIds = await requestAll(tx, delivery, chosenOf(open, claims), finisher);
    const chosen = new Set(claims.map(({ id }) => id));
    const left = open.filter(({ id }) => !chosen.has(id));
    const waits =
      plan.differences.some(({ state, isSuggested }) => state === 'awaitsInvoice' && isSuggested) ||
      (!mayClaim && left.some(({ isSuggested }) => isSuggested));
    const outcome = {
      status: waits ? ('toClaim' as const) : ('received' as const),
      revision: (stored?.revision ?? 0) + 1,
      finishedAt: now,
      finishedBy: userId,
      finishedWith,
      declined: mayClaim ? left.map(({ id }) => id) : (stored?.declined ?? []),
    };
    await tx
      .insert(receptions)
      .values({ deliveryId, ...outcome })
      .onConflictDoUpdate({ target: receptions.deliveryId, set: outcome });
    await deliveryReceived.publish(tx, { kunnr, now, data: { deliveryId, userId, returnIds } });
  });
}

/** The chosen differences, with the lots that were typed for them. */
function chosenOf(open: readonly Planned[], claims: Input['claims']): Planned[] {
  const lots = new Map(claims.map(({ id, lot }) => [id, lot?.trim().toUpperCase()]));
  const chosen = open.filter(({ id }) => lots.has(id));
  if (chosen.length < lots.size)
    throw invalid(
      'Elegiste una diferencia que no está en la revisión, o que no se puede reclamar.',
    );
  return chosen.map((one) =>
    one.asksLot ? { ...one, line: { ...one.line, lot: lots.get(one.id) ?? one.lot } } : one,
  );
}

/** One request for each type, or more if its lines do not fit in one. The delivery's number is the remito's. */
async function requestAll(
  tx: Db,
  { id, kunnr }: Delivery,
  chosen: readonly Planned[],
  { userId, now }: Finisher,
): Promise<number[]> {
  const returnIds: number[] = [];
  for (const [type, ofType] of groupBy(chosen, (one) => one.type)) {
    const request = { kunnr, type, now, userId, remittanceNumber: String(id) };
    for (let start = 0; start < ofType.length; start += MAX_LINES) {
      const lines = ofType.slice(start, start + MAX_LINES).map(({ line }) => line);
      returnIds.push(Number((await requestReturn(tx, request, () => lines)).orderNumber));
    }
  }
  return returnIds;
}
