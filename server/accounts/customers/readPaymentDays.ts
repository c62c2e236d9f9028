import { MAX_PAYMENT_DAYS } from '../../../src/core/contract/operator/paymentRules';
import type { Cell } from '../../platform/files/rows';
import { readText } from '../../platform/imports/cells';
import { RowFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';

/** "FF" and "fecha factura" say that the days count from the invoice, as they always do here. */
const DAYS = /^(?:a )?(\d+)(?:[.,]00?)? ?(?:d[ií]as?|d)?\.?(?: f\.?f\.?| fecha (?:de )?factura)?$/i;
const CASH = /^(?:al |de )?contado$/i;

/** Undefined for an empty cell, which changes nothing, and null for "General". */
export function readPaymentDays(cell: Cell | undefined, name: string): number | null | undefined {
  const text = readText(cell).normalize();
  if (text === '') return undefined;
  if (text.toLowerCase() === 'general') return null;
  const days = CASH.test(text) ? 0 : Number(DAYS.exec(text)?.[1]);
  if (days <= MAX_PAYMENT_DAYS) return days;
  throw new RowFault(
    say(
      `The ${name} "${text}" is not a number of days from 0 to ${MAX_PAYMENT_DAYS}, "Contado" or "General".`,
      `En «${name}», "${text}" no es una cantidad de días de 0 a ${MAX_PAYMENT_DAYS}, "Contado" ni "General".`,
    ),
  );
}
