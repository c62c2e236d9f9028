import { billingMode } from '../invoices/settings';
import type { Db } from '../platform/database/Database';
import { conflict } from '../platform/Refusal';
import { say } from '../platform/say';

/** While Botica bills, the ERP's document could be a copy of what Botica has billed or credited. */
export async function checkErpBills(tx: Db): Promise<void> {
  if ((await billingMode.read(tx)) === 'erp') return;
  throw conflict(
    say(
      'Botica does the billing. Run "botica billing erp" before sending documents.',
      'La facturación la hace Botica. Para cargar comprobantes del ERP, primero hay que pasarle la facturación al ERP.',
    ),
    'billed_by_botica',
  );
}
