import type { ReactElement } from 'react';
import type { ReviewedLine } from '../../../core/contract/approvals';
import { fill } from '../../../core/messages';
import type { QuantityFault } from '../../../core/rules/previewChange';
import { orderText } from '../../shop/checkout/messages';
import { Badge } from '../../ui/Badge';
import { tones } from '../../ui/base.css';
import { moneyColumn } from '../../ui/columns';
import { control } from '../../ui/control.css';
import { LocalTable } from '../../ui/LocalTable';
import type { Column } from '../../ui/Table';
import { quantityBox } from './approvals.css';
import { approvalText as text } from './messages';
import type { Trims, Typed } from './trims';

interface WaitingLinesProps {
  lines: readonly ReviewedLine[];
  typed: Typed;
  faults: Trims['faults'];
  /** Without it, the quantities are only shown. */
  onType?(idProduct: string, written: string): void;
}

const PAGE_SIZE = 200;

export function WaitingLines({ lines, typed, faults, onType }: WaitingLinesProps): ReactElement {
  const field = ({ idProduct, productName, asked }: ReviewedLine): ReactElement => (
    <input
      part="field"
      className={`${control} ${quantityBox}`}
      inputMode="numeric"
      autoComplete="off"
      aria-label={fill(text.quantityOf, { product: productName })}
      aria-invalid={faults.has(idProduct)}
      value={typed[idProduct] ?? String(asked)}
      onChange={(event) => onType?.(idProduct, event.currentTarget.value)}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
  const columns: Column<ReviewedLine>[] = [
    {
      header: text.product,
      kind: 'title',
      cell: (line) => describe(line, faults.get(line.idProduct)),
    },
    { header: text.asked, kind: 'amount', cell: ({ asked }) => asked },
    ...(onType ? [{ header: text.left, kind: 'amount', cell: field } as const] : []),
    moneyColumn(text.unitPrice, ({ unitPrice }) => unitPrice),
    moneyColumn(text.lineTotal, ({ total }) => total),
  ];
  return (
    <LocalTable
      label={text.lines}
      columns={columns}
      rows={lines}
      rowKey={({ idProduct }) => idProduct}
      pageSize={PAGE_SIZE}
    />
  );
}

function describe(line: ReviewedLine, fault?: QuantityFault): ReactElement {
  const { productName, ordered, confirmed, reason, asked, minOrder, paq } = line;
  return (
    <>
      <strong>{productName}</strong>{' '}
      {reason && (
        <Badge tone="error">
          {fill(orderText.missing, { units: ordered - confirmed, reason: orderText[reason] })}
        </Badge>
      )}
      {fault && <p className={tones.error}>{fill(text[fault], { asked, minOrder, paq })}</p>}
    </>
  );
}
