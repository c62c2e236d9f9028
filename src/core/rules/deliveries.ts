/** A delivery's states, in the only order in which it goes through them. */
export const DELIVERY_STATUSES = ['preparing', 'dispatched', 'delivered'] as const;

export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];
