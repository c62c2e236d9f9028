import { endpoint, SETS, THROUGH_EVENTS } from '../endpoint';
import { boolean, list, nothing, nullable, number, object, string, text } from '../fields';

const customer = object({
  kunnr: string,
  name: string,
  parentKunnr: nullable(string),
  centreId: nullable(string),
  /** In pesos. */
  creditLimit: number,
  disabled: boolean,
});

export const listCustomers = endpoint({
  method: 'GET',
  path: 'operator/v1/customers',
  needs: 'operator',
  rights: ['customers.read'],
  writes: false,
  request: nothing,
  response: list(customer),
});

export const setCustomerDisabled = endpoint({
  method: 'PUT',
  path: 'operator/v1/customers/{kunnr}/disabled',
  needs: 'operator',
  rights: ['customers.credit'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: SETS,
  request: object({ kunnr: text(40), disabled: boolean }),
  response: customer,
});
