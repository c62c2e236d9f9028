import { listCustomers, setCustomerDisabled } from '../../../src/core/contract/operator/customers';
import { toPesos } from '../../../src/core/rules/money';
import { route, type Route } from '../../platform/http/route';
import type { Pharmacy } from '../caller';
import { findPharmacy } from '../pharmacies';
import { pharmacies } from '../tables';
import { setAccountDisabled } from './disableAccount';

export const customerRoutes: Route[] = [
  route(listCustomers, async ({ db }) => {
    const rowList = (await db.select().from(pharmacies).orderBy(pharmacies.kunnr)).map(inPesos);
    return { rowList, totalRows: rowList.length };
  }),

  route(setCustomerDisabled, async ({ db, input: { kunnr, disabled }, now }) => {
    const pharmacy = await findPharmacy(db, kunnr);
    await setAccountDisabled(db, pharmacy.kunnr, disabled, now);
    return inPesos({ ...pharmacy, disabled });
  }),
];

function inPesos(pharmacy: Pharmacy): Pharmacy {
  return { ...pharmacy, creditLimit: toPesos(pharmacy.creditLimit) };
}
