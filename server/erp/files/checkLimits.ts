import type { Endpoint } from '../../../src/core/contract/endpoint';
import { sendDocument } from '../../../src/core/contract/operator/documents';
import { recordPayment } from '../../../src/core/contract/operator/payments';
import { toInput } from '../../platform/http/readInput';
import { invalid, Refusal } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { INVOICE_LABELS, type InvoiceField } from './invoiceColumns';
import type { FileDocument } from './readDocuments';

/** A file is held to the limits of the call's fields, which staff know by their labels. */
export function checkLimits(given: FileDocument['given']): void {
  const call: Endpoint = given.type === 'receipt' ? recordPayment : sendDocument;
  try {
    toInput(call, given);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const field = call.request.safeParse(given).error?.issues[0]?.path.findLast(isField);
    const spanish = field
      ? `El dato de «${INVOICE_LABELS[field]}» es demasiado largo o no es válido.`
      : 'El comprobante tiene demasiados renglones o un dato que no es válido.';
    throw invalid(say(error.message, spanish), error.code);
  }
}

function isField(key: PropertyKey): key is InvoiceField {
  return Object.hasOwn(INVOICE_LABELS, key);
}
