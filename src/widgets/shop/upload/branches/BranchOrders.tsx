import type { ReactElement } from 'react';
import type { BranchOrder, FileBranches } from '../../../../core/contract/fileBranches';
import { fill } from '../../../../core/messages';
import { formatInteger, formatKunnr } from '../../../../core/rules/format';
import { Badge } from '../../../ui/Badge';
import { padded, small } from '../../../ui/base.css';
import { Button } from '../../../ui/Button';
import { countColumn } from '../../../ui/columns';
import { Money } from '../../../ui/Money';
import { Table, type Column } from '../../../ui/Table';
import { heading } from '../upload.css';
import { overview } from './branches.css';
import { branchText as text } from './messages';
import { UnplacedLines } from './UnplacedLines';

interface BranchOrdersProps {
  branches: FileBranches;
  /** The one whose review or result is below. */
  shown?: BranchOrder;
  onShow(kunnr: string): void;
}

/** A file's order for each branch, and the lines that are in none. */
export function BranchOrders({ branches, shown, onShow }: BranchOrdersProps): ReactElement {
  const { fileName, orders } = branches;
  const placed = orders.filter(({ orderNumber, unplaced }) => orderNumber && !unplaced).length;

  function opener({ kunnr, name, orderNumber }: BranchOrder): ReactElement {
    const action = orderNumber ? text.see : text.review;
    return (
      <Button
        variant="quiet"
        aria-label={fill(text.open, { action, name })}
        aria-current={kunnr === shown?.kunnr}
        onClick={() => onShow(kunnr)}
      >
        {action}
      </Button>
    );
  }

  const columns: Column<BranchOrder>[] = [
    { header: text.branch, kind: 'title', cell: nameOf },
    { header: text.status, kind: 'detail', cell: statusOf },
    countColumn(text.lines, (order) => order.totalLines),
    {
      header: text.faltas,
      kind: 'amount',
      cell: ifKnown((order) => formatInteger(order.totalFaltas)),
    },
    {
      header: text.units,
      kind: 'amount',
      cell: ifKnown((order) => formatInteger(order.totalUnits)),
    },
    { header: text.total, kind: 'amount', cell: ifKnown((order) => <Money pesos={order.total} />) },
    { header: text.action, kind: 'action', cell: opener },
  ];
  return (
    <div className={overview}>
      <div className={`${padded} ${heading}`}>
        <h2>{fileName}</h2>
        <p className={small}>{fill(text.about, { placed, total: orders.length })}</p>
      </div>
      {orders.length > 0 && (
        <Table label={text.orders} columns={columns} rows={orders} rowKey={({ kunnr }) => kunnr} />
      )}
      <UnplacedLines
        branches={branches}
        isNoneWaiting={orders.every(({ orderNumber }) => orderNumber)}
      />
    </div>
  );
}

/** An order has no figures until it is approved. */
function ifKnown(cell: Column<BranchOrder>['cell']): Column<BranchOrder>['cell'] {
  return (order) => (order.unplaced ? '—' : cell(order));
}

function nameOf({ name, kunnr }: BranchOrder): ReactElement {
  return (
    <>
      <strong>{name}</strong> <span className={small}>{formatKunnr(kunnr)}</span>
    </>
  );
}

function statusOf({ orderNumber, unplaced, obstacle }: BranchOrder): ReactElement {
  if (unplaced === 'awaiting') return <Badge tone="warning">{text.awaiting}</Badge>;
  if (unplaced) return <Badge tone="error">{text.rejected}</Badge>;
  if (orderNumber) return <Badge tone="success">{fill(text.placed, { orderNumber })}</Badge>;
  if (!obstacle) return <Badge>{text.waiting}</Badge>;
  return (
    <>
      <Badge tone="error">{text.blocked}</Badge>
      <div className={small}>{obstacle}</div>
    </>
  );
}
