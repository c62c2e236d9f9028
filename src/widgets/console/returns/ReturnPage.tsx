import type { ReactElement, ReactNode } from 'react';
import type { InputOf } from '../../../core/contract/endpoint';
import {
  approveReturn,
  previewApproval,
  rejectReturn,
  showReturn,
} from '../../../core/contract/operator/returns';
import type { ReturnDetail, ReturnLine } from '../../../core/contract/returns';
import { formatDate, formatMoney } from '../../../core/rules/format';
import { formatMoment } from '../../../core/rules/formatMoment';
import { REASON_NAMES } from '../../../core/rules/returns';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Alert } from '../../ui/Alert';
import { small } from '../../ui/base.css';
import { countColumn, moneyColumn } from '../../ui/columns';
import { Loaded } from '../../ui/Loaded';
import { Table, type Column } from '../../ui/Table';
import { Action } from '../kit/Action';
import { asWhole, type FieldSpec } from '../kit/fields';
import { FactsPanel, Page, Panel } from '../kit/Page';
import { RecordLink, useRecordId } from '../kit/places';
import { useRead } from '../kit/useRead';
import type { Values } from '../kit/useRecordForm';
import { kindOfReturn, ReturnBadge } from './ReturnList';

const NOTE = {
  name: 'note',
  label: 'Motivo',
  maxLength: 500,
  hint: 'La farmacia lo va a leer.',
} as const;

const COLUMNS: Column<ReturnLine>[] = [
  {
    header: 'Producto',
    kind: 'title',
    cell: ({ productDescription, lot, expiry }) => (
      <>
        {productDescription}
        <p className={small}>
          {[lot && `Lote ${lot}`, expiry && `vence ${formatDate(expiry)}`]
            .filter(Boolean)
            .join(', ')}
        </p>
      </>
    ),
  },
  { header: 'Motivo', cell: ({ reason }) => REASON_NAMES[reason] },
  { header: 'Factura', cell: ({ invoiceNumber }) => invoiceNumber ?? '—' },
  countColumn('Pedidas', (line) => line.quantity),
  { header: 'Aprobadas', kind: 'amount', cell: ({ approved }) => approved ?? '—' },
  moneyColumn('Crédito', (line) => line.credit),
];

export function ReturnPage(): ReactElement {
  return (
    <Loaded from={useRead(showReturn, { orderNumber: useRecordId() })}>
      {(request) => <ReturnView request={request} />}
    </Loaded>
  );
}

function ReturnView({ request }: { request: ReturnDetail }): ReactElement {
  const { orderNumber, kunnr, status, credit, creditNoteNumber, recallNumber } = request;
  return (
    <Page
      title={`Devolución N.º ${orderNumber}`}
      lead={
        <RecordLink kind="customer" id={kunnr}>
          {request.pharmacyName}
        </RecordLink>
      }
      actions={status === 'pending' && <Decide request={request} />}
    >
      <FactsPanel
        items={[
          ['Estado', <ReturnBadge key="status" status={status} />],
          [
            'Tipo',
            recallNumber ? (
              <RecordLink key="recall" kind="recall" id={recallNumber}>
                {kindOfReturn(request)}
              </RecordLink>
            ) : (
              kindOfReturn(request)
            ),
          ],
          ['Fecha', formatMoment(request.createdAt)],
          ['Remito', request.remittanceNumber],
          ['Crédito pedido', formatMoney(request.expectedCredit)],
          ['Crédito aprobado', credit !== null && formatMoney(credit)],
          ['Nota de crédito', creditNoteNumber ?? (!!credit && 'La emite el ERP')],
          ['Motivo de la decisión', request.note],
        ]}
      />
      <Panel title="Productos">
        <Table
          label="Productos de la devolución"
          columns={COLUMNS}
          rows={request.lines}
          rowKey={({ position }) => position}
        />
      </Panel>
    </Page>
  );
}

function Decide({
  request: { orderNumber, lines, expectedCredit },
}: {
  request: ReturnDetail;
}): ReactElement {
  const fields = lines.map(({ position, productDescription, lot, quantity }): FieldSpec => ({
    name: `line${position}`,
    label: lot ? `${productDescription}, lote ${lot}` : productDescription,
    kind: 'units',
    initial: String(quantity),
    ...asWhole(0, quantity),
  }));
  const approved = (values: Values<string>): InputOf<typeof previewApproval>['lines'] =>
    lines.map(({ position }) => ({ position, units: Number(values[`line${position}`]) }));
  return (
    <>
      <Action
        label="Rechazar"
        title="Rechazar la devolución"
        needs={['returns.decide']}
        isDestructive
        fields={[NOTE]}
        send={({ note }) => callAsStaff(rejectReturn, { orderNumber, note })}
        done={() => 'Rechazamos la devolución.'}
      >
        <p>
          No se acreditan los <strong>{formatMoney(expectedCredit)}</strong> que pidió la farmacia.
          No se puede deshacer.
        </p>
      </Action>
      <Action
        label="Aprobar"
        title="Aprobar la devolución"
        variant="primary"
        needs={['returns.decide']}
        fields={[
          ...fields,
          {
            ...NOTE,
            isOptional: true,
            hint: 'Hace falta si no aprobás todo. La farmacia lo va a leer.',
          },
        ]}
        outcome={(values) => (
          <CreditToGive orderNumber={orderNumber} lines={approved(values)} asked={expectedCredit} />
        )}
        send={(values) =>
          callAsStaff(approveReturn, { orderNumber, lines: approved(values), note: values.note })
        }
        done={({ credit }) =>
          `Resolvimos la devolución, con un crédito de ${formatMoney(credit ?? 0)}.`
        }
      >
        <p>Bajá las unidades de lo que no aprobás. No se puede deshacer.</p>
      </Action>
    </>
  );
}

function CreditToGive({
  asked,
  ...input
}: InputOf<typeof previewApproval> & { asked: number }): ReactNode {
  const { data } = useRead(previewApproval, input);
  return (
    data && (
      <Alert>
        Se acreditan <strong>{formatMoney(data.credit)}</strong> de los {formatMoney(asked)}{' '}
        pedidos.
      </Alert>
    )
  );
}
