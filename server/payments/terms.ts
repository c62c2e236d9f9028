import { and, eq } from 'drizzle-orm';
import type { BankTerms } from '../../src/core/contract/payments';
import type { UserContext } from '../platform/http/route';
import { conflict } from '../platform/Refusal';
import { digest } from '../platform/secrets';
import { defineSetting } from '../platform/settings';
import type { Bank } from './bank/Bank';
import { bankOf, requireBank } from './bank/bankOf';
import { termsAccepted } from './events';
import { termsAcceptances } from './tables';

/** What both the routes and the demo's seed know of a call. */
export type Payer = Pick<UserContext, 'gateway' | 'db' | 'now'> & {
  caller: Pick<UserContext['caller'], 'pharmacy' | 'user'>;
};

export const bankTerms = defineSetting(
  'payments.terms',
  [
    'Autorizás a la droguería a enviar pedidos de débito inmediato (DEBIN) a las cuentas que adhieras, solo por los importes que vos indiques.',
    'Ningún débito se hace sin que lo aceptes en tu banco. Un pedido que no aceptás vence a las 72 horas.',
    'Tu deuda baja cuando el banco confirma el pago.',
    'Declarás que las cuentas que adherís son del titular de la farmacia, y aceptás que su CBU o CVU y su CUIT se compartan con el banco para operar.',
  ].join('\n\n'),
);

export async function readTerms({ gateway, db, caller }: Payer): Promise<BankTerms> {
  const { kunnr, cuit } = caller.pharmacy;
  const terms = await bankTerms.read(db);
  const version = digest(terms).slice(0, 16);
  const isThis = and(eq(termsAcceptances.kunnr, kunnr), eq(termsAcceptances.version, version));
  const accepted = (await db.$count(termsAcceptances, isThis)) > 0;
  return { bank: bankOf(gateway)?.kind ?? 'none', accepted, terms, version, cuit };
}

export async function acceptTerms(payer: Payer, seenVersion?: string): Promise<BankTerms> {
  const { gateway, db, caller, now } = payer;
  requireBank(gateway);
  const terms = await readTerms(payer);
  const { version } = terms;
  if (seenVersion !== undefined && seenVersion !== version) {
    throw conflict('Los términos cambiaron. Leelos de nuevo antes de aceptar.', 'terms_changed');
  }
  const [kunnr, userId] = [caller.pharmacy.kunnr, caller.user.id];
  await db.transaction(async (tx) => {
    const added = await tx
      .insert(termsAcceptances)
      .values({ kunnr, version, userId, acceptedAt: now })
      .onConflictDoNothing()
      .returning();
    if (added.length > 0)
      await termsAccepted.publish(tx, { kunnr, now, data: { version, userId } });
  });
  return { ...terms, accepted: true };
}

/** The bank, for a pharmacy that has accepted its terms. */
export async function agreedBank(payer: Payer): Promise<Bank> {
  const bank = requireBank(payer.gateway);
  if ((await readTerms(payer)).accepted) return bank;
  throw conflict('Primero aceptá los términos y condiciones del banco.', 'terms_not_accepted');
}
