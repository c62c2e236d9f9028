import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { fill } from '../../../core/messages';
import { parseQuantity } from '../../../core/rules/quantity';
import { showToast } from '../../../core/stores/toasts';
import { productText } from './messages';
import { QuantityInput } from './QuantityInput';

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

  return (
    <QuantityInput
      name={name}
      text={text}
      units={isValid ? Number(text) : undefined}
      onType={(written) => (typed.value = written)}
      onLeave={commit}
    />
  );
}
