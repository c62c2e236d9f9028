import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { toApiError } from '../../../core/api/ApiError';
import { call } from '../../../core/api/call';
import { addLink } from '../../../core/contract/finding';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { showToast } from '../../../core/stores/toasts';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import { ProductPicker } from '../detail/ProductPicker';
import { marksText as text } from './messages';

/** Links a code to a product. A code that already names another moves only once the buyer confirms. */
export function LinkDialog({ onClose }: { onClose(): void }): ReactElement {
  useSignals();
  const code = useSignal('');
  const lacksCode = useSignal(false);
  const used = useSignal<{ message: string; product: Product } | undefined>(undefined);
  const question = used.value;

  async function link(product: Product, ifUnused: boolean): Promise<void> {
    lacksCode.value = code.value.trim() === '';
    if (lacksCode.value) return;
    const idProduct = product.id.padStart(18, '0');
    try {
      await call(addLink, { idClientProduct: code.value, idProduct, ifUnused });
      showToast(text.linked, 'success');
      onClose();
    } catch (thrown) {
      const { code: cause, message } = toApiError(thrown);
      if (cause === 'code_in_use') used.value = { message, product };
      else showToast(`${text.linkFailed} ${message}`, 'error');
    }
  }

  return (
    <>
      <Dialog title={text.link} isWide onClose={onClose}>
        <Field
          data-takes-scans
          label={text.code}
          maxLength={40}
          value={code.value}
          error={lacksCode.value && !code.value.trim() ? text.needsCode : undefined}
          onChange={(typed) => (code.value = typed)}
        />
        <ProductPicker onPick={(product) => link(product, true)} />
      </Dialog>
      {question && (
        <ConfirmDialog
          title={text.replaceTitle}
          confirmText={text.replace}
          onConfirm={() => link(question.product, false)}
          onClose={() => (used.value = undefined)}
        >
          <p>{question.message}</p>
          <p>{fill(text.replaceWarning, { product: question.product.productName })}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
