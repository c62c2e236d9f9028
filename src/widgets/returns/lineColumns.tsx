import { Pencil, Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import type { PastReturn, ReturnCartLine, ReturnLine } from '../../core/contract/returns';
import { fill } from '../../core/messages';
import { mayReturn, saveLine } from '../../core/returns/carts';
import { formatDate, formatInteger } from '../../core/rules/format';
import { reasonNameOf, type ReturnKind } from '../../core/rules/returns';
import { reportError } from '../../core/stores/toasts';
import { Button } from '../ui/Button';
import { moneyColumn } from '../ui/columns';
import type { Column } from '../ui/Table';
import { GoodsLabel } from './GoodsLabel';
import { text } from './messages';
import { buttons } from './returns.css';

type AnyLine = ReturnCartLine | ReturnLine;

function unitsOf(line: AnyLine): string {
  const units = formatInteger(line.quantity);
  const approved = 'approved' in line ? line.approved : null;
  return approved === null
    ? units
    : fill(text.approvedOf, { approved: formatInteger(approved), units });
}

function notesOf(line: AnyLine): (string | null)[] {
  const { invoiceNumber, lot, expiry } = line;
  const unbilled = 'awaitsInvoice' in line ? text.awaitsInvoice : text.noInvoice;
  return [
    invoiceNumber ? `${text.invoice} ${invoiceNumber}` : unbilled,
    lot && `${text.lot} ${lot}`,
    expiry && `${text.expiry} ${formatDate(expiry)}`,
  ];
}

/** Of a cart or of a request. */
export function lineColumns(type: ReturnKind, request?: PastReturn): Column<AnyLine>[] {
  const credit = moneyColumn<AnyLine>(text.credit, (line) => line.credit);
  return [
    {
      header: text.product,
      kind: 'title',
      cell: (line) => <GoodsLabel goods={line} notes={notesOf(line)} />,
    },
    { header: text.reason, cell: (line) => reasonNameOf(line, request) },
    { header: text.units, kind: 'amount', cell: unitsOf },
    ...(type === 'leftovers' ? [] : [credit]),
  ];
}

export function cartColumns(
  type: ReturnKind,
  edit?: (line: ReturnCartLine) => void,
): Column<ReturnCartLine>[] {
  return [
    ...lineColumns(type),
    {
      header: text.actions,
      kind: 'action',
      cell: (line) => <LineActions type={type} line={line} edit={edit} />,
    },
  ];
}

function LineActions(props: {
  type: ReturnKind;
  line: ReturnCartLine;
  edit?(line: ReturnCartLine): void;
}): ReactElement {
  const { type, line, edit } = props;
  const { id, idProduct, invoiceNumber, productDescription: product } = line;
  const removal = { type, id, idProduct, invoiceNumber: invoiceNumber ?? undefined, quantity: 0 };
  const shared = { variant: 'quiet', disabled: !mayReturn() } as const;
  return (
    <span className={buttons}>
      {edit && (
        <Button
          {...shared}
          icon={Pencil}
          label={fill(text.editOf, { product })}
          onClick={() => edit(line)}
        />
      )}
      <Button
        {...shared}
        icon={Trash2}
        label={fill(text.removeOf, { product })}
        onClick={() => saveLine(removal).catch(reportError)}
      />
    </span>
  );
}
