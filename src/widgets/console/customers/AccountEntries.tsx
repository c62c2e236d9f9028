import type { ReactElement } from 'react';
import { searchEntries, type AccountEntry } from '../../../core/contract/operator/billing';
import type { CustomerDetail } from '../../../core/contract/operator/customers';
import {
  OTHER_METHODS,
  recordPayment,
  reversePayment,
} from '../../../core/contract/operator/payments';
import { formatDate, formatMoney } from '../../../core/rules/format';
import {
  ADJUSTMENT_MARK,
  METHOD_NAMES,
  nameDocument,
  type PaymentMethod,
} from '../../../core/rules/ledgerNames';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Alert } from '../../ui/Alert';
import { Badge } from '../../ui/Badge';
import { padded, small, spread } from '../../ui/base.css';
import { Checkbox } from '../../ui/Checkbox';
import { moneyColumn } from '../../ui/columns';
import { readTypedDay } from '../../ui/DayField';
import type { Column } from '../../ui/Table';
import { useViewState } from '../../ui/useViewState';
import { Action } from '../kit/Action';
import { AS_DAY, AS_MONEY, pesosOf, REASON, REASON_FOR_PHARMACY, YES } from '../kit/fields';
import { Listing } from '../kit/Listing';
import { RecordLink } from '../kit/places';
import { actionsColumn } from '../kit/staffColumns';

const COLUMNS: Column<AccountEntry>[] = [
  { header: 'Comprobante', kind: 'title', cell: (entry) => <EntryName entry={entry} /> },
  { header: 'Fecha', cell: ({ postedAt }) => formatDate(postedAt) },
  { header: 'Vence', cell: ({ dueOn }) => (dueOn ? formatDate(dueOn) : '—') },
  moneyColumn('Importe', (entry) => entry.amount),
  moneyColumn('Saldo', (entry) => entry.balance),
  actionsColumn(
    ({ receipt, amount }) =>
      receipt &&
      (receipt.isReversed ? (
        <Badge>Anulado</Badge>
      ) : (
        <ReversePayment receiptNumber={receipt.receiptNumber} amount={-amount} />
      )),
  ),
];

export function AccountEntries({ customer }: { customer: CustomerDetail }): ReactElement {
  const [{ open }, change] = useViewState();
  return (
    <>
      <div className={`${spread} ${padded}`}>
        <Checkbox checked={!!open} onChange={(isOn) => change({ open: isOn ? '1' : '' })}>
          Solo con saldo
        </Checkbox>
        <RecordPayment customer={customer} />
      </div>
      <Listing
        label="Cuenta corriente"
        source={searchEntries}
        input={{ kunnr: customer.kunnr, onlyOpen: !!open }}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty="No hay movimientos para mostrar."
      />
    </>
  );
}

function EntryName({ entry }: { entry: AccountEntry }): ReactElement {
  const { documentId, receipt } = entry;
  const name = nameDocument(entry) + (entry.isAdjustment ? ADJUSTMENT_MARK : '');
  return (
    <>
      {documentId ? (
        <RecordLink kind="invoice" id={documentId}>
          {name}
        </RecordLink>
      ) : (
        name
      )}{' '}
      {receipt && (
        <span className={small}>
          {METHOD_NAMES[receipt.method as PaymentMethod]} {receipt.reference}
        </span>
      )}
    </>
  );
}

function RecordPayment({
  customer: { kunnr, name, credit },
}: {
  customer: CustomerDetail;
}): ReactElement {
  const debt = credit?.debt ?? 0;
  return (
    <Action
      label="Registrar un pago"
      confirm="Registrar el pago"
      needs={['billing.payments']}
      fields={[
        { name: 'amount', label: 'Importe', ...AS_MONEY },
        {
          name: 'method',
          label: 'Medio',
          isShort: true,
          options: OTHER_METHODS.map((method) => [method, METHOD_NAMES[method]]),
        },
        {
          name: 'reference',
          label: 'Número del pago',
          isShort: true,
          maxLength: 60,
          hint: 'Con el mismo número no se registra dos veces.',
        },
        { name: 'clearsOn', label: 'Cheque al', isOptional: true, ...AS_DAY },
        {
          name: 'invoices',
          label: 'Facturas que paga',
          isOptional: true,
          hint: 'Separadas por comas. Si no, paga las más viejas.',
        },
        REASON,
        { name: 'onAccount', label: 'Dejar el resto a favor', kind: 'box' },
      ]}
      outcome={({ amount }) => (
        <Alert>
          Registrás <strong>{formatMoney(pesosOf(amount))}</strong> de {name}, que debe{' '}
          {formatMoney(debt)}.
        </Alert>
      )}
      send={({ amount, method, clearsOn, invoices, onAccount, ...given }) =>
        callAsStaff(recordPayment, {
          ...given,
          kunnr,
          amount: pesosOf(amount),
          method: method as (typeof OTHER_METHODS)[number],
          clearsOn: readTypedDay(clearsOn),
          invoices: invoices.split(',').filter((number) => number.trim()),
          onAccount: onAccount === YES,
        })
      }
      done={({ documentNumber, repeated, debt }) =>
        `${repeated ? 'Ese pago ya estaba registrado, con' : 'Emitimos'} el recibo ${documentNumber}. La deuda es de ${formatMoney(debt)}.`
      }
    />
  );
}

function ReversePayment({
  receiptNumber,
  amount,
}: {
  receiptNumber: string;
  amount: number;
}): ReactElement {
  return (
    <Action
      label="Anular"
      title={`Anular el recibo ${receiptNumber}`}
      about={`recibo ${receiptNumber}`}
      variant="quiet"
      needs={['billing.payments']}
      isDestructive
      fields={[REASON_FOR_PHARMACY]}
      send={({ reason }) => callAsStaff(reversePayment, { receiptNumber, reason })}
      done={({ debt }) => `Anulamos el recibo. La deuda es de ${formatMoney(debt)}.`}
    >
      <p>
        Una nota de débito suma <strong>{formatMoney(amount)}</strong> a la deuda. No se puede
        deshacer.
      </p>
    </Action>
  );
}
