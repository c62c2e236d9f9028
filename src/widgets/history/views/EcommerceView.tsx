import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { useEffect } from 'react';
import { isRefusal } from '../../../core/api/ApiError';
import { call } from '../../../core/api/call';
import { $session, mayDo } from '../../../core/auth/session';
import {
  getEcommerceOrder,
  MAY_SET_ECOMMERCE_STATUS,
  searchEcommerceOrders,
  setEcommerceStatus,
  type EcommerceDetail,
  type EcommerceOrder,
} from '../../../core/contract/importedHistory';
import { fill } from '../../../core/messages';
import { markChanged } from '../../../core/realtime/revisions';
import { ECOMMERCE_STATUSES, type EcommerceStatus } from '../../../core/rules/ecommerce';
import { formatDate } from '../../../core/rules/format';
import { reportError, showToast } from '../../../core/stores/toasts';
import { Button } from '../../ui/Button';
import { countColumn, moneyColumn } from '../../ui/columns';
import { Field } from '../../ui/Field';
import { Figures } from '../../ui/Figures';
import { useCall } from '../../ui/useCall';
import { DetailDialog, type DetailProps } from '../DetailDialog';
import { inlineForm } from '../history.css';
import { HistoryList, type ViewProps } from '../HistoryList';
import { LinesTable } from '../LinesTable';
import { statusText, historyText as text } from '../messages';
import {
  dateColumn,
  Note,
  numbered,
  Opener,
  StatusBadge,
  statusColumn,
  Total,
  totalColumns,
} from '../parts';

/** An order's number is its shop's, and means something only with its pharmacy. */
interface Named {
  number: string;
  kunnr?: string;
}

export function EcommerceView(view: ViewProps): ReactElement {
  return (
    <HistoryList<EcommerceOrder>
      {...view}
      source={searchEcommerceOrders}
      orderSetting="historialPedidosOrden"
      placeholder={text.findEcommerce}
      rowKey={(order) => `${order.kunnr} ${order.number}`}
      columns={[
        {
          header: text.order,
          kind: 'title',
          cell: ({ number, kunnr }) => (
            <Opener onClick={() => view.onOpen(number, kunnr)}>{number}</Opener>
          ),
        },
        dateColumn((order) => order.day),
        statusColumn(),
        { header: text.buyer, cell: (order) => order.buyer || '—' },
        { header: text.channel, cell: (order) => order.channel || '—' },
        ...totalColumns(),
      ]}
      detail={(number, close) => (
        <EcommerceDialog key={number} number={number} kunnr={view.openedOf} onClose={close} />
      )}
    />
  );
}

function EcommerceDialog({ onClose, ...named }: DetailProps & Named): ReactElement {
  const maySet = !useStore($session)?.impersonating && mayDo(...MAY_SET_ECOMMERCE_STATUS);
  return (
    <DetailDialog
      title={numbered(text.order, named.number)}
      from={useCall(getEcommerceOrder, named)}
      onClose={onClose}
      actions={({ total }) => <Total pesos={total} />}
    >
      {({ status, day, buyer, channel, lines }) => (
        <>
          <Figures
            items={[
              [text.status, <StatusBadge status={status} />],
              [text.date, formatDate(day)],
              [text.buyer, buyer],
              [text.channel, channel],
            ]}
          />
          <LinesTable<EcommerceDetail['lines'][number]>
            rows={lines}
            columns={[
              {
                header: text.product,
                kind: 'title',
                cell: (line) => (
                  <>
                    <strong>{line.productName}</strong>
                    <Note parts={[line.barcode]} />
                  </>
                ),
              },
              countColumn(text.units, (line) => line.units),
              moneyColumn(text.unitPrice, (line) => line.unitPrice),
              moneyColumn(text.amount, (line) => line.total),
            ]}
          />
          {maySet && <StatusForm named={named} saved={status} />}
        </>
      )}
    </DetailDialog>
  );
}

function StatusForm({ named, saved }: { named: Named; saved: EcommerceStatus }): ReactElement {
  useSignals();
  const chosen = useSignal<{ status: EcommerceStatus; seenStatus: EcommerceStatus } | undefined>(
    undefined,
  );
  const isBusy = useSignal(false);
  // Once it is saved the form follows the order again.
  useEffect(() => {
    if (chosen.peek()?.status === saved) chosen.value = undefined;
  }, [chosen, saved]);
  const status = chosen.value?.status ?? saved;

  async function save(): Promise<void> {
    isBusy.value = true;
    try {
      await call(setEcommerceStatus, { ...named, status, ...chosen.value });
      showToast(fill(text.statusSaved, { status: statusText[status] }), 'success');
    } catch (error) {
      reportError(error);
      if (isRefusal(error)) chosen.value = undefined;
    }
    markChanged('orders');
    isBusy.value = false;
  }

  return (
    <div className={inlineForm}>
      <Field
        label={text.newStatus}
        options={ECOMMERCE_STATUSES.map((one) => [one, statusText[one]])}
        value={status}
        onChange={(value) =>
          (chosen.value = { status: value as EcommerceStatus, seenStatus: saved })
        }
      />
      <Button variant="primary" busy={isBusy.value} disabled={status === saved} onClick={save}>
        {text.saveStatus}
      </Button>
    </div>
  );
}
