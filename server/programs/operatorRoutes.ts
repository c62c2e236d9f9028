/** The distributor sees a customer's keys, and turns them off. */
import { eq } from 'drizzle-orm';
import type { OutputOf } from '../../src/core/contract/endpoint';
import { listCustomerKeys, switchCustomerKeys } from '../../src/core/contract/operator/programKeys';
import { findPharmacy, lockPharmacy } from '../accounts/pharmacies';
import { pharmacies } from '../accounts/tables';
import type { Db } from '../platform/database/Database';
import { route, type Route } from '../platform/http/route';
import { keysSwitched } from './events';
import { listKeys } from './listKeys';

export const customerKeyRoutes: Route[] = [
  route(listCustomerKeys, ({ db, input }) => keysOf(db, input.kunnr)),

  route(switchCustomerKeys, ({ db, input, now }) =>
    db.transaction(async (tx) => {
      const { kunnr } = await findPharmacy(tx, input.kunnr);
      const before = { areKeysOff: (await lockPharmacy(tx, kunnr)).areKeysOff };
      const after = { areKeysOff: input.areKeysOff };
      if (after.areKeysOff !== before.areKeysOff) {
        await tx.update(pharmacies).set(after).where(eq(pharmacies.kunnr, kunnr));
        await keysSwitched.publish(tx, { kunnr, now, data: after, before, after });
      }
      return keysOf(tx, kunnr);
    }),
  ),
];

async function keysOf(db: Db, number: string): Promise<OutputOf<typeof listCustomerKeys>> {
  const { kunnr, parentKunnr } = await findPharmacy(db, number);
  const isOffAtHead = !!parentKunnr && (await findPharmacy(db, parentKunnr)).areKeysOff;
  return { ...(await listKeys(db, kunnr)), isOffAtHead };
}
