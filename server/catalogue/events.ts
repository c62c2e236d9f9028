import { defineEvent } from '../platform/events';

/** An import changed what existing products cost or how many are left. */
export const catalogueChanged = defineEvent<{
  kind: 'products' | 'stock' | 'offers';
  changed: number;
  /** How many have a new price or offer. */
  repriced: number;
  /** The ids of the products that had no stock in some centre, and now have. */
  restocked: number[];
}>('catalogue.changed');

/** The operator changed one product by hand. */
export const productEdited = defineEvent<{ productId: number; name?: string }>('product.edited');

export const pricesAccepted = defineEvent<{ count: number }>('prices.accepted');
export const pricesDiscarded = defineEvent<{ count: number }>('prices.discarded');
export const pricesUndone = defineEvent<{ count: number }>('prices.undone');

export const productMerged = defineEvent<{ productId: number; duplicateId: number; name: string }>(
  'product.merged',
);
