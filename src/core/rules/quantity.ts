export const MAX_QUANTITY = 9999;

/** More units than this are probably a typing mistake, so they are shown in red. */
export const HIGHLIGHT_OVER = 99;

export interface Limits {
  minOrder: number;
  maxSales: number;
  /** Units in a closed pack; 1 when sold loose. */
  paq: number;
  /** The cap over the current period, if the product has one, and what is already used of it. */
  limitUnitsConsumed: number | null;
  unitsConsumed: number;
}

export interface Fitted {
  quantity: number;
  adjusted?: 'raised' | 'packed' | 'lowered' | 'capped';
}

/** The quantity that may be ordered in place of the wanted one. It is 0 when none may. */
export function fitQuantity(wanted: number, limits: Limits): Fitted {
  if (wanted === 0) return { quantity: 0 };
  const { minOrder, maxSales, paq } = limits;
  const capLeft = (limits.limitUnitsConsumed ?? Infinity) - limits.unitsConsumed;
  const most = Math.min(maxSales, capLeft);
  const quantity = Math.ceil(Math.max(wanted, minOrder) / paq) * paq;
  if (quantity > most) {
    const allowed = wholePacks(most, paq);
    return {
      quantity: allowed < minOrder ? 0 : allowed,
      adjusted: capLeft < maxSales ? 'capped' : 'lowered',
    };
  }
  if (quantity === wanted) return { quantity };
  return { quantity, adjusted: wanted < minOrder ? 'raised' : 'packed' };
}

/** Whether that many may be ordered at once, as an offer's tier demands. */
export function canReach(units: number, limits: Limits): boolean {
  return fitQuantity(units, limits).quantity >= units;
}

export function wholePacks(units: number, paq: number): number {
  return Math.floor(units / paq) * paq;
}

/** Digits only: dropping the dot of `1.5`, or the tail of a scanned barcode, would misread it. */
export function parseQuantity(typed: string): number | undefined {
  return /^\s*\d{1,4}\s*$/.test(typed) ? Number(typed) : undefined;
}
