import type { ReactElement } from 'react';
import {
  getBackOrderDetail,
  searchBackOrders,
  type BackOrder,
} from '../../../core/contract/orderHistory';
import { fill } from '../../../core/messages';
import { countColumn } from '../../ui/columns';
import type { Column } from '../../ui/Table';
import { useCall } from '../../ui/useCall';
import { DetailDialog, type DetailProps } from '../DetailDialog';
import { HistoryList, type ViewProps } from '../HistoryList';
import { LinesTable } from '../LinesTable';
import { historyText as text } from '../messages';
import { OtherBranch } from '../OtherBranch';
import { dateColumn, Note, Opener, statusColumn } from '../parts';
import { useReorder } from '../useReorder';

function stateColumns(): Column<BackOrder>[] {
  return [
    statusColumn(),
    countColumn(text.ordered, (line) => line.ordered),
    countColumn(text.pendingUnits, (line) => line.units),
  ];
}

export function BackOrdersView(view: ViewProps): ReactElement {
  return (
    <HistoryList<BackOrder>
      {...view}
      source={searchBackOrders}
      orderSetting="historialPedidosOrden"
      days={90}
      placeholder={text.findOrder}
      rowKey={(line) => `${line.orderNumber} ${line.idProduct}`}
      columns={[
        {
          header: text.product,
          kind: 'title',
          cell: (line) => (
            <>
              <Opener onClick={() => view.onOpen(line.orderNumber)}>{line.productName}</Opener>
              <Note parts={[line.lab]} />
            </>
          ),
        },
        { header: text.order, cell: (line) => line.orderNumber },
        dateColumn((line) => line.createdAt),
        ...stateColumns(),
      ]}
      detail={(number, close) => <BackOrderDialog key={number} number={number} onClose={close} />}
    />
  );
}

function BackOrderDialog({ number, onClose }: DetailProps): ReactElement {
  const backOrder = useCall(getBackOrderDetail, { orderNumber: number });
  const { nameOf, buttonFor } = useReorder();
  const product: Column<BackOrder> = {
    header: text.product,
    kind: 'title',
    cell: (line) => (
      <>
        {line.reorderedIn ? <strong>{line.productName}</strong> : nameOf(line)}
        <Note
          parts={[
            line.lab,
            line.reorderedIn && fill(text.reorderedIn, { number: line.reorderedIn }),
          ]}
        />
      </>
    ),
  };
  return (
    <DetailDialog
      title={fill(text.backOrderOf, { number })}
      from={backOrder}
      onClose={onClose}
      actions={({ lines }) =>
        buttonFor(
          lines.filter((line) => !line.reorderedIn),
          (cart, chosen) =>
            cart.addMany(
              chosen.map(({ idProduct: code, units: quantity }) => ({ code, quantity })),
            ),
        )
      }
    >
      {({ kunnr, lines }) => (
        <>
          <p>{text.backOrderNote}</p>
          <OtherBranch kunnr={kunnr} />
          <LinesTable columns={[product, ...stateColumns()]} rows={lines} />
        </>
      )}
    </DetailDialog>
  );
}
