import { useSignal } from '@preact/signals-react';
import { useRef, useSyncExternalStore } from 'react';
import { $cart, unitsInCart } from '../../../core/cart/cart';
import { editLine, flushEdits, withdrawEdit } from '../../../core/cart/edits';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { MAX_QUANTITY, parseQuantity } from '../../../core/rules/quantity';
import { showToast } from '../../../core/stores/toasts';
import { productText } from './messages';

export interface Quantity {
  units: number;
  text: string;
  isValid: boolean;
  type(text: string): void;
  /** Ends the typing. Returns false if the text was no quantity, and so changed nothing. */
  finish(): boolean;
  /** Sends the quantity now; on an untouched empty box, the least that may be bought. */
  submit(): boolean;
  step(direction: 1 | -1): void;
}

const watchCart = (onChange: () => void): (() => void) => $cart.listen(onChange);

/** A product's units in the cart, and what the buyer is typing over them. */
export function useQuantity(product: Product): Quantity {
  const units = useSyncExternalStore(watchCart, () => unitsInCart(product.id));
  const draft = useSignal<string | undefined>(undefined);
  const unitsBefore = useRef(0);
  const text = draft.value ?? (units ? String(units) : '');
  const isReadable = (typed = ''): boolean => !typed || parseQuantity(typed) !== undefined;

  function type(typed: string): void {
    if (draft.value === undefined) unitsBefore.current = unitsInCart(product.id);
    draft.value = typed;
    const wanted = parseQuantity(typed);
    if (wanted) return editLine(product, wanted);
    // The first digits of `1.5`, or of a scanned barcode, must not stay as the quantity.
    withdrawEdit(product.id);
    if (unitsInCart(product.id) !== unitsBefore.current) editLine(product, unitsBefore.current);
  }

  function finish(): boolean {
    const typed = draft.value ?? '';
    draft.value = undefined;
    // A zero waits until now, as it takes the row away from under the buyer's fingers.
    if (parseQuantity(typed) === 0 && unitsInCart(product.id)) editLine(product, 0);
    if (!isReadable(typed)) showToast(fill(productText.notAQuantity, { typed }), 'error');
    return isReadable(typed);
  }

  function step(direction: 1 | -1): void {
    const { paq, minOrder } = product;
    const next = unitsInCart(product.id) + direction * paq;
    const belowMinimum = direction > 0 ? minOrder : 0;
    draft.value = undefined;
    editLine(product, next < minOrder ? belowMinimum : Math.min(next, MAX_QUANTITY));
  }

  function submit(): boolean {
    if (draft.value === undefined && !unitsInCart(product.id)) step(1);
    const isAccepted = finish();
    void flushEdits();
    return isAccepted;
  }

  return { units, text, isValid: isReadable(text), type, finish, submit, step };
}
