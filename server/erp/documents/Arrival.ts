import { billingMode } from '../../invoices/settings';
import type { NewInvoice } from '../../invoices/storeInvoice';
import type { ErpDocument } from '../../ledger/postErpDocument';
import type { OrderState } from '../../orders/OrderState';
import type { Db } from '../../platform/database/Database';
import { conflict } from '../../platform/Refusal';
import { say } from '../../platform/say';
import type { CheckedDocument } from './checkDocument';
import type { BilledLine } from './describeLines';

/** A new document of a locked pharmacy, with all that was looked up for it. */
export interface Arrival {
  document: CheckedDocument;
  head: NewInvoice['head'];
  lines: BilledLine[];
  /** The orders that it names. */
  states: OrderState[];
  posting: ErpDocument;
  now: Date;
}

/** Anything else could be the ERP's copy of what Botica has billed or credited. */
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
