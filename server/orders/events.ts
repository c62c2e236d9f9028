import { defineEvent } from '../platform/events';

export const orderPlaced = defineEvent<{
  orderId: number;
  userId: string | null;
  /** Who took it, if the distributor did. */
  takenBy?: string;
  /** In centavos. */
  total: number;
  shortLines: number;
}>('order.placed');

export interface Revised {
  orderId: number;
  revision: number;
  total: number;
  /** Staff give one, and a pharmacy does not. */
  reason: string | null;
}

export const orderChanged = defineEvent<Revised>('order.changed');
export const orderCancelled = defineEvent<Revised>('order.cancelled');

/** A cut-off left it open, as its customer is disabled. */
export const orderHeld = defineEvent<{ orderId: number }>('order.held');

/** Confirmed units turned out not to be sent. */
export const orderShort = defineEvent<{
  orderId: number;
  lines: { productName: string; units: number }[];
}>('order.short');

/** The cut-off closed an order that had got no units, so no delivery tells of it. */
export const orderUnfilled = defineEvent<{ orderId: number }>('order.unfilled');

/** It is past its buyer's limit, and waits for an owner. */
export const approvalAsked = defineEvent<{ orderId: number; amount: number }>('approval.asked');

/** It still waits, and the cut-off is near. */
export const approvalDue = defineEvent<{ orderId: number; amount: number; cutoffAt: string }>(
  'approval.due',
);

/** `withdrawn` is by whoever made the order. An approved one is also `orderPlaced`. */
export const approvalDecided = defineEvent<{
  orderId: number;
  outcome: 'approved' | 'trimmed' | 'rejected' | 'withdrawn';
  reason: string | null;
}>('approval.decided');
