import { useRef, useState, useSyncExternalStore } from 'react';
import { $cart, lineInCart, unitsInCart, type ShownLine } from '../../../core/cart/cart';
import { editLine } from '../../../core/cart/edits';
import { lastOrderSeen } from '../../../core/cart/savedCart';
import { flushEdits } from '../../../core/cart/outbox';
import { holdWarnings, releaseWarnings } from '../../../core/cart/warnings';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { MAX_QUANTITY, parseQuantity } from '../../../core/rules/quantity';
import { showToast } from '../../../core/stores/toasts';
import { productText } from './messages';

interface Quantity {
  line?: ShownLine;
  units: number;
  text: string;
  isValid: boolean;
  isTyping: boolean;
  type(text: string): void;
  /** Ends the typing. Returns false if the text was no quantity, and so changed nothing. */
  finish(): boolean;
  /** Sends the quantity now; on an untouched empty box, the least that may be bought. */
  submit(): boolean;
  step(direction: 1 | -1): void;
}

const watchCart = (onChange: () => void): (() => void) => $cart.listen(onChange);

/**
 * A product's units in the cart, and what the buyer is typing over them. Asking for a product orders
 * it even if it was a reminder, except in the list of reminders, where it `staysReminder`.
 */
export function useQuantity(product: Product, staysReminder?: boolean): Quantity {
  const line = useSyncExternalStore(watchCart, () => lineInCart(product));
  const units = line?.cartUnits ?? 0;
  const [shownDraft, showDraft] = useState<string>();
  // A scanner's keys come faster than renders, so the handlers read this one.
  const draft = useRef<string>(undefined);
  const setDraft = (typed?: string): void => showDraft((draft.current = typed));
  // All the digits of a number are about the cart that was on screen at the first.
  const before = useRef<{ line?: Product; afterOrder?: number }>({});
  const text = shownDraft ?? (units ? String(units) : '');
  const isReadable = (typed = ''): boolean => !typed || parseQuantity(typed) !== undefined;

  function type(typed: string): void {
    if (draft.current === undefined)
      before.current = { line: lineInCart(product), afterOrder: lastOrderSeen() };
    setDraft(typed);
    holdWarnings(product.id);
    const { line: { cartUnits = 0, isReminder = false } = {}, afterOrder } = before.current;
    const wanted = parseQuantity(typed);
    if (wanted) return editLine(product, wanted, { afterOrder, asReminder: staysReminder });
    // The first digits of `1.5`, or of a scanned barcode, must not stay as the quantity.
    if (unitsInCart(product) !== cartUnits) {
      editLine(product, cartUnits, { afterOrder, asReminder: isReminder, isQuiet: true });
    }
  }

  function finish(): boolean {
    const typed = draft.current ?? '';
    setDraft(undefined);
    releaseWarnings();
    // A zero waits until now, as it removes the row that the buyer is typing in.
    if (parseQuantity(typed) === 0 && unitsInCart(product)) editLine(product, 0);
    if (!isReadable(typed)) showToast(fill(productText.notAQuantity, { typed }), 'error');
    return isReadable(typed);
  }

  function step(direction: 1 | -1): void {
    const { paq, minOrder } = product;
    const next = unitsInCart(product) + direction * paq;
    const belowMinimum = direction > 0 ? minOrder : 0;
    const asReminder = direction > 0 ? staysReminder : lineInCart(product)?.isReminder;
    setDraft(undefined);
    editLine(product, next < minOrder ? belowMinimum : Math.min(next, MAX_QUANTITY), {
      asReminder,
    });
  }

  function submit(): boolean {
    if (draft.current === undefined && !unitsInCart(product)) step(1);
    const isAccepted = finish();
    void flushEdits();
    return isAccepted;
  }

  const isTyping = shownDraft !== undefined;
  return { line, units, text, isValid: isReadable(text), isTyping, type, finish, submit, step };
}
