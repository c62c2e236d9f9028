/** A customer's payment days and its block on overdue debt, as staff see and change them. */
import { eq } from 'drizzle-orm';
import type { PaymentRules } from '../../src/core/contract/operator/paymentRules';
import type { Pharmacy } from '../accounts/caller';
import {
  ownPaymentRulesOf,
  publishPaymentRulesChange,
  type OwnPaymentRules,
} from '../accounts/customers/ownPaymentRules';
import { findPharmacy, lockPharmacy } from '../accounts/pharmacies';
import { pharmacies } from '../accounts/tables';
import { nameOverdue, overdueDaysOf } from '../ledger/overdue';
import type { Db } from '../platform/database/Database';
import { invalid } from '../platform/Refusal';
import { say } from '../platform/say';
import { checkVersion, versionOf, withGiven } from '../platform/versions';
import { paymentDaysOf } from './paymentDays';

export async function paymentRulesOf(db: Db, pharmacy: Pharmacy): Promise<PaymentRules> {
  const { kunnr, parentKunnr } = pharmacy;
  const own = ownPaymentRulesOf(pharmacy);
  const head = parentKunnr ? await findPharmacy(db, parentKunnr) : undefined;
  const paymentDays = await paymentDaysOf(db, kunnr);
  const overdueDays = await overdueDaysOf(db, kunnr);
  const sourceOf = (isSetIn: (rules: OwnPaymentRules) => boolean): string => {
    if (isSetIn(own)) return '';
    if (head && isSetIn(head)) return say(" (its head office's)", ' (de su casa central)');
    return ' (general)';
  };
  const summary = {
    payment: namePayment(paymentDays) + sourceOf((rules) => rules.paymentDays !== null),
    block:
      nameBlock(overdueDays) +
      sourceOf((rules) => rules.isOverdueExempt || rules.overdueDays !== null),
  };
  return { ...own, summary, version: versionOf(own) };
}

function namePayment(days: number): string {
  if (days === 0) return say('on issue', 'Contado');
  return days === 1 ? say('1 day', '1 día') : say(`${days} days`, `${days} días`);
}

export function nameBlock(days: number | null): string {
  if (days === null) return say('never', 'No se bloquea');
  return say(`with debt overdue by more than ${days} days`, `Con ${nameOverdue(days)}`);
}

export function changePaymentRules(
  db: Db,
  { kunnr, version, ...given }: Partial<OwnPaymentRules> & { kunnr: string; version?: string },
  now: Date,
): Promise<PaymentRules> {
  return db.transaction(async (tx) => {
    const pharmacy = await lockPharmacy(tx, (await findPharmacy(tx, kunnr)).kunnr);
    const stored = ownPaymentRulesOf(pharmacy);
    const wanted = withGiven(stored, withOneBlockRule(given));
    checkVersion(version, stored, wanted);
    await tx.update(pharmacies).set(wanted).where(eq(pharmacies.kunnr, pharmacy.kunnr));
    await publishPaymentRulesChange(tx, pharmacy, wanted, now);
    return paymentRulesOf(tx, { ...pharmacy, ...wanted });
  });
}

/** A customer has days of its own or an exemption, so giving one takes the other away. */
function withOneBlockRule(given: Partial<OwnPaymentRules>): Partial<OwnPaymentRules> {
  const hasDays = typeof given.overdueDays === 'number';
  if (hasDays && given.isOverdueExempt)
    throw invalid(
      say(
        'Give overdueDays or isOverdueExempt, not both.',
        'Un cliente que no se bloquea no lleva días de gracia: borralos, o quitá la marca.',
      ),
    );
  if (hasDays) return { ...given, isOverdueExempt: false };
  return given.isOverdueExempt ? { ...given, overdueDays: null } : given;
}
