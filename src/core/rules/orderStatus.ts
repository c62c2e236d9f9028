/** Open until the cut-off closes it. The two after that follow its delivery. */
export const ORDER_STATUSES = ['open', 'closed', 'shipped', 'delivered', 'cancelled'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

/** An order past its buyer's limit. It has no units, and only its pharmacy knows of it. */
const UNPLACED_STATUSES = ['awaiting', 'rejected'] as const;
export type UnplacedStatus = (typeof UNPLACED_STATUSES)[number];

export function isUnplaced(status: string): status is UnplacedStatus {
  return UNPLACED_STATUSES.some((unplaced) => unplaced === status);
}

export type OrderChange = 'placed' | 'changed' | 'cancelled';

export const MAX_NOTE_LENGTH = 500;
export const MAX_VALE_LENGTH = 30;
export const MAX_DOCUMENT_NUMBER = 40;
