import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { KeyboardEvent, ReactElement } from 'react';
import { fill } from '../../../core/messages';
import { HIGHLIGHT_OVER, parseQuantity } from '../../../core/rules/quantity';
import { showToast } from '../../../core/stores/toasts';
import { committed } from './CommittedQuantity.css';
import { productText } from './messages';
import { mayEditCart, quantityFieldsIn } from './QuantityField';
import { alarming, stepper } from './QuantityField.css';

interface CommittedQuantityProps {
  name: string;
  value: number | null;
  /** What was typed stays on screen until this settles. */
  onCommit(quantity: number): Promise<unknown>;
}

/** A quantity that is not the cart's. It is sent on Enter or on leaving, never half typed. */
export function CommittedQuantity({ name, value, onCommit }: CommittedQuantityProps): ReactElement {
  useSignals();
  const typed = useSignal<string | undefined>(undefined);
  const sent = useSignal<string | undefined>(undefined);
  const text = typed.value ?? sent.value ?? String(value ?? '');
  const isValid = text === '' || parseQuantity(text) !== undefined;

  async function commit(): Promise<void> {
    const written = typed.value?.trim();
    typed.value = undefined;
    if (!written) return;
    const quantity = parseQuantity(written);
    if (quantity === undefined)
      return showToast(fill(productText.notAQuantity, { typed: written }), 'error');
    sent.value = written;
    await onCommit(quantity);
    if (sent.value === written) sent.value = undefined;
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const offset = { ArrowDown: 1, Enter: 1, ArrowUp: -1 }[event.key];
    if (!offset) return;
    event.preventDefault();
    void commit();
    const fields = quantityFieldsIn(event.currentTarget.closest('table'));
    fields[fields.indexOf(event.currentTarget) + offset]?.focus();
  }

  return (
    <span part="quantity" className={`${stepper} ${committed}`}>
      <input
        inputMode="numeric"
        autoComplete="off"
        aria-label={fill(productText.quantityOf, { product: name })}
        aria-invalid={!isValid}
        className={!isValid || Number(text) > HIGHLIGHT_OVER ? alarming : undefined}
        disabled={!mayEditCart()}
        value={text}
        onChange={(event) => (typed.value = event.currentTarget.value)}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={commit}
        onKeyDown={onKeyDown}
      />
    </span>
  );
}
