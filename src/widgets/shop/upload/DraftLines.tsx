import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { ArrowLeftRight, Trash2, Undo2 } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import type { DraftRow, LineStatus, RowEdit } from '../../../core/contract/orderFiles';
import { editRow } from '../../../core/files/draft';
import { fill } from '../../../core/messages';
import { toPesos } from '../../../core/rules/money';
import { priceLine } from '../../../core/rules/price';
import { Badge, type Tone } from '../../ui/Badge';
import { small } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Money } from '../../ui/Money';
import { Empty } from '../../ui/states';
import { Table, type Column } from '../../ui/Table';
import { cartViewText } from '../cart/messages';
import { CommittedQuantity } from '../product/CommittedQuantity';
import { productText } from '../product/messages';
import { ProductLabel } from '../product/ProductLabel';
import { FixLineDialog, shownCode } from './FixLineDialog';
import { statusText, reviewText as text } from './messages';
import { verdict } from './upload.css';

export const TONES: Record<LineStatus, Tone> = {
  ready: 'success',
  adjusted: 'warning',
  noStock: 'error',
  blocked: 'error',
  unknown: 'error',
  unreadable: 'error',
  removed: 'neutral',
};

interface DraftLinesProps {
  draftId: string;
  rows: readonly DraftRow[];
  busy: boolean;
  reload(): Promise<void>;
}

type Edit = (edit: RowEdit) => Promise<unknown>;

export function DraftLines({ draftId, rows, busy, reload }: DraftLinesProps): ReactElement {
  useSignals();
  const fixing = useSignal<DraftRow | undefined>(undefined);
  const edit: Edit = (changes) => editRow({ ...changes, draftId }).then(reload);
  const columns: Column<DraftRow>[] = [
    {
      header: productText.product,
      kind: 'title',
      cell: (row) => describe(row, () => (fixing.value = row)),
    },
    { header: text.status, kind: 'detail', cell: judge },
    { header: text.inFile, kind: 'amount', cell: (row) => row.quantity ?? '—' },
    { header: cartViewText.amount, kind: 'amount', cell: amountOf },
    {
      header: productText.quantity,
      kind: 'action',
      cell: (row) => <Actions row={row} edit={edit} onFix={() => (fixing.value = row)} />,
    },
  ];
  return (
    <>
      {rows.length === 0 ? (
        <Empty>{text.noLines}</Empty>
      ) : (
        <Table
          label={text.lines}
          columns={columns}
          rows={rows}
          rowKey={(row) => row.line}
          busy={busy}
        />
      )}
      {fixing.value && (
        <FixLineDialog
          row={fixing.value}
          onEdit={edit}
          onClose={() => (fixing.value = undefined)}
        />
      )}
    </>
  );
}

function describe(row: DraftRow, onFix: () => void): ReactElement {
  const place = [fill(text.line, { line: row.line }), shownCode(row)];
  if (row.product)
    return (
      <ProductLabel product={row.product} details={[...place, row.product.lab]} onOpen={onFix} />
    );
  return (
    <>
      <strong>{row.status === 'unreadable' ? row.text : (row.description ?? row.text)}</strong>
      <div className={small}>{place.filter(Boolean).join(' · ')}</div>
    </>
  );
}

function judge({ status, note }: DraftRow): ReactElement {
  return (
    <div className={verdict}>
      <Badge tone={TONES[status]}>{statusText[status]}</Badge>
      {note && note !== `${statusText[status]}.` && <span className={small}>{note}</span>}
    </div>
  );
}

function amountOf({ product, units }: DraftRow): ReactNode {
  return product && units > 0 && !product.noStock ? (
    <Money pesos={toPesos(priceLine(product, units).net)} />
  ) : (
    '—'
  );
}

function Actions({ row, edit, onFix }: { row: DraftRow; edit: Edit; onFix(): void }): ReactNode {
  const { line, product, status, candidates } = row;
  const setTo = (quantity: number): Promise<unknown> => edit({ id: line, quantity });
  if (row.repeats) return null;
  if (status === 'removed') {
    return (
      <Button
        icon={Undo2}
        label={fill(text.restoreLine, { line })}
        onClick={() => edit({ id: line, restore: true })}
      />
    );
  }
  const search = candidates.length > 0 ? text.choose : text.fix;
  const label = fill(text.fixLine, { action: product ? text.change : search, line });
  return (
    <>
      {!product && (
        <Button aria-label={label} onClick={onFix}>
          {search}
        </Button>
      )}
      {product && <Button variant="quiet" icon={ArrowLeftRight} label={label} onClick={onFix} />}{' '}
      <CommittedQuantity
        name={product?.productName ?? fill(text.line, { line })}
        value={row.units || row.wanted}
        onCommit={setTo}
      />{' '}
      <Button
        variant="quiet"
        icon={Trash2}
        label={fill(text.removeLine, { line })}
        onClick={() => setTo(0)}
      />
    </>
  );
}
