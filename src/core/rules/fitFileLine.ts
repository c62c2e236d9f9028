import type { OfferTier } from './price';
import { fitQuantity, type Fitted, type Limits } from './quantity';

/** What the user's settings let Botica do to a file's quantities. */
export interface FileRules {
  raisesToMinimum: boolean;
  /** The most units that may be added to reach an offer. */
  offerReach: number;
}

/** The cart's own rules, for a quantity that the buyer typed. */
export const TYPED: FileRules = { raisesToMinimum: true, offerReach: 0 };

export interface FittedFileLine {
  /** 0 when none may be ordered. */
  quantity: number;
  adjusted?: Fitted['adjusted'] | 'offer' | 'underMinimum';
}

export function fitFileLine(
  wanted: number,
  product: Limits & { offerValues: readonly OfferTier[] },
  rules: FileRules,
): FittedFileLine {
  if (wanted < product.minOrder && !rules.raisesToMinimum) {
    return { quantity: 0, adjusted: 'underMinimum' };
  }
  const fitted = fitQuantity(wanted, product);
  const minimums = product.offerValues.map((tier) => tier.minimum);
  const next = Math.min(...minimums.filter((minimum) => minimum > fitted.quantity));
  const { quantity } = fitQuantity(next, product);
  const reaches = quantity >= next && quantity - wanted <= rules.offerReach;
  return reaches ? { quantity, adjusted: 'offer' } : fitted;
}
