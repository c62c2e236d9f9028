import type { ReactElement, ReactNode } from 'react';
import type { InputOf } from '../../../core/contract/endpoint';
import { runCutoff } from '../../../core/contract/operator/deliveries';
import {
  cancelAsStaff,
  changeAsStaff,
  closeAsUnsent,
  previewLowering,
  type StaffOrder,
} from '../../../core/contract/operator/orders';
import { formatMoney } from '../../../core/rules/format';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Alert } from '../../ui/Alert';
import { Action } from '../kit/Action';
import { asWhole, REASON, REASON_FOR_PHARMACY, type FieldSpec } from '../kit/fields';
import { useRead } from '../kit/useRead';
import type { Values } from '../kit/useRecordForm';
import { ClosingNotice, describeClosing } from './closing';

export function OrderActions({ order }: { order: StaffOrder }): ReactElement {
  const { orderNumber, status, total } = order;
  return (
    <>
      {(status === 'open' || status === 'closed') && (
        <>
          <LowerOrder order={order} />
          <CancelOrder order={order} />
        </>
      )}
      {status === 'open' && (
        <Action
          label="Cerrar ahora"
          title="Cerrar el pedido antes de su cierre"
          needs={['orders.dispatch']}
          fields={[REASON]}
          send={({ reason }) => callAsStaff(runCutoff, { orderNumber, reason })}
          done={describeClosing}
        >
          <ClosingNotice key={total} orders={1} total={total} />
        </Action>
      )}
      {order.awaitsInvoice && (
        <Action
          label="Dar por no enviado"
          needs={['orders.dispatch', 'billing.documents']}
          isDestructive
          fields={[REASON]}
          send={({ reason }) => callAsStaff(closeAsUnsent, { orderNumber, reason })}
          done={() => 'El pedido ya no espera una factura.'}
        >
          <p>
            De este pedido de <strong>{formatMoney(total)}</strong>, lo que el ERP no facturó pasa a
            ser una falta y libera su crédito. No se puede deshacer.
          </p>
        </Action>
      )}
    </>
  );
}

function LowerOrder({ order }: { order: StaffOrder }): ReactElement {
  const { orderNumber, lines } = order;
  const fields = lines.map(({ idProduct, productName, ordered }): FieldSpec => ({
    name: idProduct,
    label: productName,
    kind: 'units',
    ...asWhole(0, ordered),
  }));
  const lowered = (values: Values<string>): InputOf<typeof previewLowering>['lines'] =>
    lines.map(({ idProduct }) => ({ code: idProduct, quantity: Number(values[idProduct]) }));
  return (
    <Action
      label="Modificar"
      title={`Modificar el pedido N.º ${orderNumber}`}
      confirm="Guardar el cambio"
      needs={['orders.change']}
      fields={[...fields, REASON_FOR_PHARMACY]}
      stored={{
        version: String(order.revision),
        values: Object.fromEntries(lines.map((line) => [line.idProduct, String(line.ordered)])),
        facts: { Total: formatMoney(order.total) },
      }}
      outcome={(values) => <NewTotal order={order} lines={lowered(values)} />}
      send={(values, { version }) =>
        callAsStaff(changeAsStaff, {
          orderNumber,
          lines: lowered(values),
          reason: values.reason ?? '',
          revision: Number(version),
        })
      }
      done={({ total }) => `El pedido quedó en ${formatMoney(total)}.`}
    >
      <p>Las cantidades solo se pueden bajar. Para sumar, tomá otro pedido.</p>
    </Action>
  );
}

function NewTotal({
  order,
  lines,
}: { order: StaffOrder } & Pick<InputOf<typeof previewLowering>, 'lines'>): ReactNode {
  const { data, error } = useRead(previewLowering, { orderNumber: order.orderNumber, lines });
  if (error) return <Alert severity="warning">{error.message}</Alert>;
  return (
    data &&
    data.total !== order.total && (
      <Alert>
        El total pasa de {formatMoney(order.total)} a <strong>{formatMoney(data.total)}</strong>.
      </Alert>
    )
  );
}

function CancelOrder({
  order: { orderNumber, revision, total, billing },
}: {
  order: StaffOrder;
}): ReactElement {
  return (
    <Action
      label="Cancelar el pedido"
      needs={['orders.change']}
      isDestructive
      fields={[REASON_FOR_PHARMACY]}
      stored={{ version: String(revision), facts: { Total: formatMoney(total) } }}
      send={({ reason }, { version }) =>
        callAsStaff(cancelAsStaff, { orderNumber, reason, revision: Number(version) })
      }
      done={() => 'Cancelamos el pedido.'}
    >
      <p>
        El pedido N.º {orderNumber}, de <strong>{formatMoney(total)}</strong>, no se entrega y su
        stock vuelve a la venta.
        {billing === 'self' && ' Se emite una nota de crédito.'} No se puede deshacer.
      </p>
    </Action>
  );
}
