import { eq } from 'drizzle-orm';
import { toPesos } from '../../../src/core/rules/money';
import type { Db } from '../../platform/database/Database';
import { checkVersion, versionOf, withGiven } from '../../platform/versions';
import type { Pharmacy } from '../caller';
import { accountChanged } from '../events';
import { findPharmacy, lockPharmacy } from '../pharmacies';
import { pharmacies } from '../tables';

type CreditSettings = Pick<Pharmacy, 'disabled' | 'creditLimit'>;

/** What staff can change of an account. */
export function creditSettingsOf({ disabled, creditLimit }: CreditSettings): CreditSettings {
  return { disabled, creditLimit };
}

/** A disabled account can sign in and look, but not order. Its branches are accounts of their own. */
export function changeAccount(
  db: Db,
  number: string,
  wanted: Partial<CreditSettings> & { version?: string },
  now: Date,
): Promise<Pharmacy> {
  return db.transaction(async (tx) => {
    const pharmacy = await lockPharmacy(tx, (await findPharmacy(tx, number)).kunnr);
    const { kunnr } = pharmacy;
    const stored = creditSettingsOf(pharmacy);
    const data = withGiven(stored, wanted);
    checkVersion(wanted.version, stored, data);
    if (versionOf(data) === versionOf(stored)) return pharmacy;
    await tx.update(pharmacies).set(data).where(eq(pharmacies.kunnr, kunnr));
    await accountChanged.publish(tx, {
      kunnr,
      now,
      data,
      before: limitInPesos(stored),
      after: limitInPesos(data),
    });
    return { ...pharmacy, ...data };
  });
}

export function limitInPesos<Account extends CreditSettings>(account: Account): Account {
  return { ...account, creditLimit: toPesos(account.creditLimit) };
}
