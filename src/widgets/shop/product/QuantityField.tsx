import { Minus, Plus } from 'lucide';
import { useLayoutEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { mayWrite } from '../../../core/auth/session';
import { editLine } from '../../../core/cart/edits';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { HIGHLIGHT_OVER } from '../../../core/rules/quantity';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { isConfirmShortcut } from './isConfirmShortcut';
import { lineText, productText } from './messages';
import { highlighted, inCart, stepper } from './QuantityField.css';
import { useQuantity } from './useQuantity';

interface QuantityFieldProps {
  product: Product;
  /** The buyer is done with the list: Enter was pressed, or the up arrow on its first row. */
  onLeave?(): void;
  /** In the list of reminders, only 'Pedir' orders a line. */
  staysReminder?: boolean;
}

export function mayEditCart(): boolean {
  return mayWrite('comprar:Generar');
}

/** Shows and sets a product's units in the cart. The arrows move between the fields of a table. */
export function QuantityField({
  product,
  onLeave,
  staysReminder,
}: QuantityFieldProps): ReactElement {
  const quantity = useQuantity(product, staysReminder);
  const { line, units, text, isValid, isTyping } = quantity;
  const disabled = !mayEditCart() || product.noComercializa;
  const named = { product: product.productName };
  const input = useRef<HTMLInputElement>(null);
  // A quantity that arrives under the cursor is selected, or typing 10 after a colleague's 9 gives 910.
  useLayoutEffect(() => {
    if (!isTyping && input.current?.matches(':focus')) input.current.select();
  }, [text, isTyping]);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, currentTarget } = event;
    const offset = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (offset) {
      const fields = quantityFieldsIn(currentTarget.closest('table'));
      const next = fields[fields.indexOf(currentTarget) + offset];
      if (next) next.focus();
      else if (offset < 0) onLeave?.();
    } else if (isConfirmShortcut(event)) {
      quantity.finish();
    } else if (key === 'Enter') {
      // A held Enter, which brought the focus here, must not also add the product.
      if (!event.repeat && quantity.submit()) onLeave?.();
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <>
      {line?.isUnsaved && <Badge tone="warning">{productText.unsaved}</Badge>}{' '}
      {line?.isReminder && !line.noStock && (
        <Button
          variant="primary"
          disabled={disabled}
          onClick={() => editLine(line, units, { delay: 0 })}
        >
          {lineText.orderNow}
        </Button>
      )}{' '}
      <span part="quantity" className={`${stepper} ${units ? inCart : ''}`}>
        <Button
          variant="quiet"
          icon={Minus}
          label={fill(productText.fewer, named)}
          tabIndex={-1}
          disabled={disabled || !units}
          onClick={() => quantity.step(-1)}
        />
        <input
          ref={input}
          inputMode="numeric"
          autoComplete="off"
          placeholder="0"
          aria-label={fill(productText.quantityOf, named)}
          aria-invalid={!isValid}
          className={!isValid || Number(text) > HIGHLIGHT_OVER ? highlighted : undefined}
          disabled={disabled}
          value={text}
          onChange={(event) => quantity.type(event.currentTarget.value)}
          onFocus={(event) => event.currentTarget.select()}
          onBlur={quantity.finish}
          onKeyDown={onKeyDown}
        />
        <Button
          variant="quiet"
          icon={Plus}
          label={fill(productText.more, named)}
          tabIndex={-1}
          disabled={disabled}
          onClick={() => quantity.step(1)}
        />
      </span>
    </>
  );
}

export function quantityFieldsIn(parent: Element | null): HTMLInputElement[] {
  return [...(parent?.querySelectorAll<HTMLInputElement>('[part=quantity] input:enabled') ?? [])];
}
