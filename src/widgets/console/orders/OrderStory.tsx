import type { ReactElement } from 'react';
import { getOrderStory, type OrderStep } from '../../../core/contract/operator/orders';
import { formatMoney } from '../../../core/rules/format';
import { formatMoment } from '../../../core/rules/formatMoment';
import { small } from '../../ui/base.css';
import { Loaded } from '../../ui/Loaded';
import { nameActor } from '../audit/auditNames';
import { listItem, plainList } from '../kit/kit.css';
import { Panel } from '../kit/Page';
import { RecordLink, type RecordKind } from '../kit/places';
import { useRead } from '../kit/useRead';

/** Each step's words, and the record that its number is of. */
const STEPS: Record<OrderStep['kind'], [string, RecordKind?]> = {
  placed: ['Se hizo el pedido'],
  changed: ['Se modificó'],
  cancelled: ['Se canceló'],
  held: ['Quedó retenido por cliente bloqueado'],
  closed: ['Se cerró', 'delivery'],
  short: ['No salió todo'],
  dispatched: ['Se despachó', 'delivery'],
  delivered: ['Se entregó', 'delivery'],
  invoice: ['Factura', 'invoice'],
  creditNote: ['Nota de crédito', 'invoice'],
  debitNote: ['Nota de débito', 'invoice'],
  return: ['Devolución', 'return'],
};

export function OrderStory({ orderNumber }: { orderNumber: string }): ReactElement {
  return (
    <Panel title="Historia">
      <Loaded from={useRead(getOrderStory, { orderNumber })}>
        {({ rowList }) => (
          <ul className={plainList}>
            {rowList.map((step, at) => (
              <Step key={at} step={step} />
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}

function Step({
  step: { at, kind, number, id, total, actor, reason, lines },
}: {
  step: OrderStep;
}): ReactElement {
  const [words, record] = STEPS[kind];
  return (
    <li className={listItem}>
      <div>
        {words}
        {record === 'delivery' && id && ' · reparto'}{' '}
        {record && id && (
          <RecordLink kind={record} id={id}>
            {number}
          </RecordLink>
        )}
        {total !== undefined && kind !== 'cancelled' && ` · ${formatMoney(total)}`}
        {lines?.map(({ productName, before, after }) => (
          <p key={productName} className={small}>
            {productName}: de {before} a {after}
          </p>
        ))}
        {reason && <p className={small}>Motivo: {reason}</p>}
      </div>
      <span className={small}>
        {[actor && nameActor(actor), formatMoment(at)].filter(Boolean).join(' · ')}
      </span>
    </li>
  );
}
