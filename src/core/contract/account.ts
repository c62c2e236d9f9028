import { endpoint } from './endpoint';
import {
  integer,
  list,
  nothing,
  nullable,
  number,
  object,
  oneOf,
  optional,
  string,
  type Infer,
} from './fields';

const customerStatus = object({
  /** E: credit exceeded or debt overdue. T: disabled. Empty: enabled. */
  estadoID: oneOf('', 'E', 'T'),
  /** The pharmacy's GLN. */
  bbbnr: nullable(string),
  /** Comes with E when overdue debt is a cause, and says so in words fit to show. */
  overdueNotice: optional(string),
});
export type CustomerStatus = Infer<typeof customerStatus>;

export const getCustomerStatus = endpoint({
  id: 'getCustomerStatus',
  method: 'GET',
  path: 'users/v1/user/getcustomerstatusbykunnr',
  needs: 'user',
  writes: false,
  request: nothing,
  response: customerStatus,
});

/** `secondsLeft` lets a browser count down without trusting its own clock's time of day. */
const activeDelivery = object({ cutoffDate: string, center: string, secondsLeft: number });
export type ActiveDelivery = Infer<typeof activeDelivery>;

export const getActiveDeliveries = endpoint({
  id: 'getActiveDeliveries',
  method: 'GET',
  path: 'delivery/v1/deliveries/active',
  needs: 'user',
  writes: false,
  request: object({ take: optional(integer(1, 50)) }),
  response: list(activeDelivery),
});
