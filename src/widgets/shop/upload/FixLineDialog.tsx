import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import type { DraftRow, RowEdit } from '../../../core/contract/orderFiles';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { small } from '../../ui/base.css';
import { Checkbox } from '../../ui/Checkbox';
import { Dialog } from '../../ui/Dialog';
import { Alternatives } from '../detail/Alternatives';
import { pickColumn, ProductChoices, ProductPicker } from '../detail/ProductPicker';
import { ProductLabel } from '../product/ProductLabel';
import { reviewText as text } from './messages';

interface FixLineDialogProps {
  row: DraftRow;
  onEdit(edit: RowEdit): unknown;
  onClose(): void;
}

/** Gives a line its product: one that shares its code, an alternative, or any other. */
export function FixLineDialog({ row, onEdit, onClose }: FixLineDialogProps): ReactElement {
  useSignals();
  const { line, product, candidates, description, searchText } = row;
  // By default, do not remember a substitute for an out-of-stock product as the meaning of that name.
  const remember = useSignal(!!searchText && row.status !== 'noStock');
  const code = shownCode(row);
  const firstWord = /\p{L}{3,}/u.exec(description ?? '')?.[0];
  const isUnmatched = row.asks === 'match' || (!product && candidates.length === 0);
  const byName = (product || candidates.length > 0) && searchText;

  function pick({ id }: Product): void {
    onEdit({ id: line, ddsCode: id, remember: remember.value, ifUnused: true });
    onClose();
  }

  return (
    <Dialog title={fill(text.fixTitle, { line })} isWide onClose={onClose}>
      <p className={small} tabIndex={-1} data-autofocus style={{ outline: 0 }}>
        {fill(text.written, { text: row.text })} {product && `· ${text.sameUnits}`}
      </p>
      {(searchText || (code && !product)) && (
        <Checkbox checked={remember.value} onChange={(on) => (remember.value = on)}>
          {fill(searchText ? text.rememberName : text.remember, {
            code: code ?? '',
            name: description ?? '',
          })}
        </Checkbox>
      )}
      {candidates.length > 0 && !searchText && (
        <>
          <h3>{text.candidates}</h3>
          <ProductChoices products={candidates} onPick={pick} />
        </>
      )}
      {product && row.status === 'noStock' && (
        <Alternatives to={product} Label={ProductLabel} action={pickColumn(pick)} />
      )}
      <ProductPicker initial={byName || (isUnmatched ? firstWord : '')} onPick={pick} />
    </Dialog>
  );
}

/** A barcode without the zero that pads it to 14 digits. */
export function shownCode({ code }: DraftRow): string | undefined {
  return code?.replace(/^0(?=\d{13}$)/, '');
}
