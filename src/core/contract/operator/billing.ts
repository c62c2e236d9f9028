import { endpoint, NOT_ON_SCREEN, SETS } from '../endpoint';
import { integer, nothing, object, oneOf } from '../fields';

const terms = object({ paymentDays: integer(0, 365) });

/** For invoices issued from now on. */
export const setInvoiceTerms = endpoint({
  method: 'PUT',
  path: 'operator/v1/invoices/terms',
  needs: 'operator',
  rights: ['settings.edit'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: SETS,
  request: terms,
  response: terms,
});

const billing = object({ mode: oneOf('self', 'erp') });

const BILLING = { path: 'operator/v1/billing', needs: 'operator', response: billing } as const;

export const getBilling = endpoint({
  ...BILLING,
  method: 'GET',
  rights: ['settings.edit'],
  writes: false,
  request: nothing,
});

/** For the orders that close from now on. */
export const setBilling = endpoint({
  ...BILLING,
  method: 'PUT',
  rights: ['settings.edit'],
  writes: true,
  request: billing,
  refreshes: NOT_ON_SCREEN,
  repeats: SETS,
});
