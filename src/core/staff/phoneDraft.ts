/** An order that a member of staff is taking for a customer. */
import type { InputOf } from '../contract/endpoint';
import {
  placeForCustomer,
  quoteForCustomer,
  type PastedLine,
} from '../contract/operator/phoneOrders';
import { parseQuantity } from '../rules/quantity';

export interface PhoneLine {
  idProduct: string;
  /** As typed. */
  quantity: string;
  valeNumber?: string;
}

export interface PhoneDraft {
  lines: PhoneLine[];
  /** Pasted lines that name no product, which stay in view until they are dismissed. */
  unread: PastedLine[];
  /** A confirmation with no answer yet. Until it has one, the draft cannot change. */
  sent?: { key: string; order: InputOf<typeof placeForCustomer> };
}

export type ChangeDraft = (change: ((draft: PhoneDraft) => PhoneDraft) | null) => void;

export const EMPTY_DRAFT: PhoneDraft = { lines: [], unread: [] };

/** A product that is already there gets the units added. */
export function withUnits(draft: PhoneDraft, idProduct: string, units: number): PhoneDraft {
  const held = draft.lines.find((line) => line.idProduct === idProduct);
  if (!held) return { ...draft, lines: [...draft.lines, { idProduct, quantity: String(units) }] };
  return withPhoneLine(draft, idProduct, {
    quantity: String((parseQuantity(held.quantity) ?? 0) + units),
  });
}

/** With no change, the line is removed. */
export function withPhoneLine(
  draft: PhoneDraft,
  idProduct: string,
  change?: Partial<PhoneLine>,
): PhoneDraft {
  const lines = draft.lines.flatMap((line) =>
    line.idProduct !== idProduct ? line : change ? { ...line, ...change } : [],
  );
  return { ...draft, lines };
}

export function withPasted(draft: PhoneDraft, pasted: readonly PastedLine[]): PhoneDraft {
  const unread = [...draft.unread, ...pasted.filter((line) => line.problem)];
  return pasted.reduce(
    (next, { idProduct, quantity }) =>
      idProduct && quantity ? withUnits(next, idProduct, quantity) : next,
    { ...draft, unread },
  );
}

export function isOrderable({ quantity }: PhoneLine): boolean {
  return !!parseQuantity(quantity);
}

/** A quantity that is being typed is priced as one unit, so that its line keeps its name. */
export function toQuoteLines({ lines }: PhoneDraft): InputOf<typeof quoteForCustomer>['lines'] {
  return lines.map(({ idProduct, quantity, valeNumber }) => ({
    code: idProduct,
    quantity: parseQuantity(quantity) || 1,
    valeNumber,
  }));
}
