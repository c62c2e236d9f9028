import type { NewInvoice } from '../../invoices/storeInvoice';
import type { ErpDocument } from '../../ledger/postErpDocument';
import type { OrderState } from '../../orders/OrderState';
import type { CheckedDocument } from './checkDocument';
import type { BilledLine } from './describeLines';

/** A new document of a locked pharmacy, with all that was looked up for it. */
export interface IncomingDocument {
  document: CheckedDocument;
  head: NewInvoice['head'];
  lines: BilledLine[];
  /** The orders that it names. */
  states: OrderState[];
  posting: ErpDocument;
  now: Date;
}
