import type { LotReport } from '../../src/core/contract/operator/recalls';
import { pharmacyNames } from '../accounts/pharmacies';
import type { Db } from '../platform/database/Database';
import { groupBy } from '../platform/sums';
import { shipmentsOf, unitsIn } from './lotUnits';
import { productOf, activeRecall } from './startAndLift';

/** Who was sent a lot, whether or not it is recalled. */
export async function reportOfLot(db: Db, code: string, lot: string): Promise<LotReport> {
  const { productId, productName } = await productOf(db, code);
  const shipments = await shipmentsOf(db, { productId, lot });
  const nameOf = await pharmacyNames(db, shipments);
  const active = await activeRecall(db, productId, lot);
  const recipients = [...groupBy(shipments, ({ kunnr }) => kunnr)].map(([kunnr, own]) => ({
    kunnr,
    name: nameOf({ kunnr }),
    units: unitsIn(own),
    orderNumbers: own.flatMap(({ orderId }) => (orderId ? String(orderId) : [])),
  }));
  return {
    idProduct: String(productId),
    productName,
    lot,
    recallNumber: active ? String(active.id) : null,
    recipients,
  };
}
