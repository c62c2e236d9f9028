import type { KeyboardEvent, ReactElement } from 'react';
import { fill } from '../../../core/messages';
import { HIGHLIGHT_OVER } from '../../../core/rules/quantity';
import { plainBox } from './QuantityInput.css';
import { productText } from './messages';
import { mayEditCart, quantityFieldsIn } from './QuantityField';
import { highlighted, stepper } from './QuantityField.css';

interface QuantityInputProps {
  name: string;
  text: string;
  /** What the text reads as, or undefined if it is no quantity. */
  units: number | undefined;
  placeholder?: string;
  onType(text: string): void;
  onLeave?(): void;
}

/** A table's box for a quantity that is not the cart's. Enter and the arrows move between rows. */
export function QuantityInput(props: QuantityInputProps): ReactElement {
  const { name, text, units, placeholder, onType, onLeave } = props;

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const offset = { ArrowDown: 1, Enter: 1, ArrowUp: -1 }[event.key];
    if (!offset) return;
    event.preventDefault();
    onLeave?.();
    const fields = quantityFieldsIn(event.currentTarget.closest('table'));
    fields[fields.indexOf(event.currentTarget) + offset]?.focus();
  }

  return (
    <span part="quantity" className={`${stepper} ${plainBox}`}>
      <input
        inputMode="numeric"
        autoComplete="off"
        placeholder={placeholder}
        aria-label={fill(productText.quantityOf, { product: name })}
        aria-invalid={units === undefined}
        className={units === undefined || units > HIGHLIGHT_OVER ? highlighted : undefined}
        disabled={!mayEditCart()}
        value={text}
        onChange={(event) => onType(event.currentTarget.value)}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={onLeave}
        onKeyDown={onKeyDown}
      />
    </span>
  );
}
