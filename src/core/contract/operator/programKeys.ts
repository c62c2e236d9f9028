/** The keys of a customer's programs, as the distributor sees them. */
import { endpoint, SETS } from '../endpoint';
import { boolean, object, text } from '../fields';
import { programKeyList } from '../programKeys';
import { READS, reason, WRITES } from './shared';

const customerKeys = object({
  ...programKeyList.shape,
  /** Its head office's keys are off, which holds whatever is set for this branch. */
  isOffAtHead: boolean,
});

export const listCustomerKeys = endpoint({
  id: 'listCustomerKeys',
  ...READS,
  method: 'GET',
  path: 'operator/v1/customers/{kunnr}/keys',
  rights: ['customers.read'],
  request: object({ kunnr: text(40) }),
  response: customerKeys,
});

export const switchCustomerKeys = endpoint({
  id: 'switchCustomerKeys',
  note: 'While they are off, no key acts for the customer or its branches, and none can be made.',
  ...WRITES,
  method: 'PUT',
  path: 'operator/v1/customers/{kunnr}/keys',
  rights: ['customers.users'],
  refreshes: ['users'],
  repeats: SETS,
  request: object({ kunnr: text(40), areKeysOff: boolean, reason }),
  response: customerKeys,
});
