export const ECOMMERCE_STATUSES = ['pending', 'ready', 'delivered', 'cancelled'] as const;

export type EcommerceStatus = (typeof ECOMMERCE_STATUSES)[number];
