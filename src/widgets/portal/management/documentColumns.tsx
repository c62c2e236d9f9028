import { FileText } from 'lucide';
import type { ReactElement } from 'react';
import {
  printCredit,
  type Application,
  type DebtDocument,
  type getOutstanding,
} from '../../../core/contract/debt';
import { fill } from '../../../core/messages';
import { formatDate } from '../../../core/rules/format';
import { nameDocument } from '../../../core/rules/ledgerNames';
import { Badge } from '../../ui/Badge';
import { moneyColumn } from '../../ui/columns';
import { DocumentRemark } from '../../ui/DocumentRemark';
import { DownloadButton } from '../../ui/DownloadButton';
import { Figures } from '../../ui/Figures';
import { Loaded } from '../../ui/Loaded';
import { Money } from '../../ui/Money';
import { Table, type Column } from '../../ui/Table';
import { useCall } from '../../ui/useCall';
import { DetailsButton } from './DetailsButton';
import { text } from './messages';
import { amountColumn, dateColumn } from './parts';

type DetailsCall = typeof getOutstanding;

function sharedColumns(): Column<DebtDocument>[] {
  return [
    {
      header: text.document,
      kind: 'title',
      cell: (document) => (
        <>
          <strong>{nameDocument(document)}</strong>
          <DocumentRemark documentNumber={document.documentNumber} />
        </>
      ),
    },
    { header: text.account, cell: (document) => document.account },
    dateColumn(),
  ];
}

export function debitColumns(details: DetailsCall): Column<DebtDocument>[] {
  return [
    ...sharedColumns(),
    {
      header: text.dueOn,
      cell: ({ dueOn, daysOverdue: days }) => (
        <>
          {dueOn ? formatDate(dueOn) : '—'}{' '}
          {days > 0 && <Badge tone="error">{fill(text.daysLate, { days })}</Badge>}
        </>
      ),
    },
    amountColumn(),
    moneyColumn(text.balance, (document) => document.balance),
    actionColumn(details),
  ];
}

/** Receipts and credit notes, whose amounts read better without their sign. */
export function creditColumns(
  details: DetailsCall,
  ...more: Column<DebtDocument>[]
): Column<DebtDocument>[] {
  return [
    ...sharedColumns(),
    { header: text.payment, cell: (document) => document.payment ?? '—' },
    ...more,
    moneyColumn(text.amount, (document) => -document.amount),
    actionColumn(details),
  ];
}

function actionColumn(details: DetailsCall): Column<DebtDocument> {
  return {
    header: text.actions,
    kind: 'action',
    cell(document) {
      const { id, kunnr, amount } = document;
      const name = nameDocument(document);
      return (
        <>
          {amount < 0 && (
            <DownloadButton
              source={printCredit}
              input={{ id, kunnr }}
              icon={FileText}
              aria-label={fill(text.pdfOf, { name })}
            >
              {text.pdf}
            </DownloadButton>
          )}{' '}
          <DetailsButton id={id} name={name}>
            <DocumentDetails source={details} id={id} kunnr={kunnr} />
          </DetailsButton>
        </>
      );
    },
  };
}

export function Applications({ rows }: { rows: Application[] }): ReactElement {
  const columns: Column<Application>[] = [
    dateColumn(),
    { header: text.paidWith, cell: (row) => row.credit },
    { header: text.appliedTo, cell: (row) => row.debit },
    amountColumn(),
  ];
  return (
    <Table
      label={text.applications}
      columns={columns}
      rows={rows}
      rowKey={(row) => row.credit + row.debit}
    />
  );
}

function DocumentDetails({
  source,
  ...named
}: {
  source: DetailsCall;
  id: string;
  kunnr: string;
}): ReactElement {
  return (
    <Loaded from={useCall(source, named)}>
      {({ document, applications }) => {
        const { date, dueOn, clearsOn, amount, balance } = document;
        return (
          <>
            <Figures
              items={[
                [text.date, formatDate(date)],
                [text.dueOn, dueOn && formatDate(dueOn)],
                [text.payment, document.payment],
                [text.clearsOn, clearsOn && formatDate(clearsOn)],
                [text.amount, <Money pesos={Math.abs(amount)} />],
                [amount < 0 ? text.unapplied : text.balance, <Money pesos={Math.abs(balance)} />],
              ]}
            />
            {applications.length > 0 ? (
              <Applications rows={applications} />
            ) : (
              <p>{amount < 0 ? text.notApplied : text.noApplications}</p>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
