import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { ArrowLeftRight, Trash2, Undo2 } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import type { DraftRow } from '../../../core/contract/orderFiles';
import { editRow } from '../../../core/files/draft';
import { fill } from '../../../core/messages';
import { toPesos } from '../../../core/rules/money';
import { priceLine } from '../../../core/rules/price';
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
import { LineStatus, type Edit } from './LineStatus';
import { reviewText as text } from './messages';
import { asWritten } from './upload.css';

interface DraftLinesProps {
  draftId: string;
  rows: readonly DraftRow[];
  busy: boolean;
  reload(): Promise<void>;
}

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
    { header: text.status, kind: 'detail', cell: (row) => <LineStatus row={row} edit={edit} /> },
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
  const { line, fileRow, product, status, description } = row;
  const place = [
    fill(text.line, { line }),
    fileRow && fill(text.fileRow, { row: fileRow }),
    shownCode(row),
  ];
  // A question about the quantity, or a line by name, needs the whole line.
  const written = row.asks === 'quantity' || row.searchText ? row.text : description;
  if (product) {
    return (
      <>
        <ProductLabel product={product} details={[...place, product.lab]} onOpen={onFix} />
        {written && (
          <div className={`${small} ${asWritten}`}>{fill(text.written, { text: written })}</div>
        )}
      </>
    );
  }
  return (
    <>
      <strong>
        {status === 'unreadable' || row.searchText ? row.text : (description ?? row.text)}
      </strong>
      <div className={small}>{place.filter(Boolean).join(' · ')}</div>
    </>
  );
}

function amountOf({ product, units, supplied }: DraftRow): ReactNode {
  if (!product || supplied === 0) return '—';
  return <Money pesos={toPesos(priceLine(product, units, supplied).net)} />;
}

function Actions({ row, edit, onFix }: { row: DraftRow; edit: Edit; onFix(): void }): ReactNode {
  const { line, product, status, candidates, isShared } = row;
  const setTo = (lineQuantity: number): Promise<unknown> => edit({ id: line, lineQuantity });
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
        name={[product?.productName, (!product || isShared) && fill(text.line, { line })]
          .filter(Boolean)
          .join(', ')}
        value={(!isShared && row.units) || row.lineQuantity}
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
