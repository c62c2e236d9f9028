import type { DeliveryStatus } from '../../src/core/rules/deliveries';
import type { Billing } from '../orders/tables';
import { defineEvent } from '../platform/events';

export const deliveryClosed = defineEvent<{
  deliveryId: number;
  orderIds: number[];
  /** In centavos. */
  total: number;
  by: 'schedule' | 'operator';
  /** Events stored before the ERP could bill have none. */
  billing?: Billing;
}>('delivery.closed');

export const deliveryMoved = defineEvent<{
  deliveryId: number;
  status: DeliveryStatus;
  pickUpInStore: boolean;
  by: 'operator';
}>('delivery.moved');

/** The lots of a delivery that had already left were given, and one of them is recalled. */
export const recalledLotReported = defineEvent<{ deliveryId: number }>('delivery.recalled_lot');

/** The warehouse told which lots a delivery carries. */
export const lotsRecorded = defineEvent<{ deliveryId: number }>('delivery.lots');
