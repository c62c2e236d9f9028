import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import type { PayableDocument } from '../../core/contract/payments';
import { fill } from '../../core/messages';
import { $draft } from '../../core/payments/draft';
import { dayOf, formatDate } from '../../core/rules/format';
import { nameDocument } from '../../core/rules/ledgerNames';
import { toCentavos, toPesos } from '../../core/rules/money';
import { $pageSizes } from '../../core/stores/pageSizes';
import { Badge } from '../ui/Badge';
import { padded, row, small, spread } from '../ui/base.css';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { moneyColumn } from '../ui/columns';
import { DocumentRemark } from '../ui/DocumentRemark';
import { Figures } from '../ui/Figures';
import { strip } from '../ui/lists.css';
import { LocalTable } from '../ui/LocalTable';
import { Money } from '../ui/Money';
import type { Column } from '../ui/Table';
import type { ChoiceProps } from './choice';
import { text } from './messages';

function isOverdue({ dueOn }: PayableDocument): boolean {
  return !!dueOn && dueOn < dayOf(new Date().toISOString());
}

export function ChooseDocuments({ debt, onChoose }: ChoiceProps): ReactElement {
  useSignals();
  const { documents } = debt;
  const ids = useSignal(new Set($draft.get().documents?.map(({ id }) => id)));
  const pageSize = useStore($pageSizes).list;
  const chosen = documents.filter(({ id, payable }) => payable > 0 && ids.value.has(id));
  const amount = toPesos(chosen.reduce((sum, { payable }) => sum + toCentavos(payable), 0));
  const choose = (some: PayableDocument[]): void =>
    void (ids.value = new Set(some.map(({ id }) => id)));

  const checkboxes: Column<PayableDocument> = {
    header: text.document,
    kind: 'title',
    cell: (document) => (
      <>
        <Checkbox
          checked={chosen.includes(document)}
          disabled={document.payable === 0}
          onChange={(checked) =>
            choose(checked ? [...chosen, document] : chosen.filter((other) => other !== document))
          }
        >
          {nameDocument(document)}
        </Checkbox>
        <DocumentRemark documentNumber={document.documentNumber} />
      </>
    ),
  };

  return (
    <>
      <div className={`${spread} ${padded}`}>
        <p className={small}>{text.netOfCredits}</p>
        <div className={row}>
          <Button onClick={() => choose(documents)}>{text.chooseAll}</Button>
          <Button
            disabled={!documents.some(isOverdue)}
            onClick={() => choose(documents.filter(isOverdue))}
          >
            {text.chooseOverdue}
          </Button>
          <Button disabled={chosen.length === 0} onClick={() => choose([])}>
            {text.chooseNone}
          </Button>
        </div>
      </div>
      <LocalTable
        label={text.documents}
        columns={[checkboxes, ...factColumns()]}
        rows={documents}
        pageSize={pageSize}
        rowKey={({ id }) => id}
      />

      <div className={strip}>
        <Figures
          isLarge
          items={[[fill(text.chosen, { count: chosen.length }), <Money pesos={amount} />]]}
        />
        <Button
          variant="primary"
          disabled={chosen.length === 0}
          onClick={() =>
            onChoose({
              amount,
              documents: chosen.map((one) => ({ id: one.id, name: nameDocument(one) })),
            })
          }
        >
          {text.next}
        </Button>
      </div>
    </>
  );
}

function factColumns(): Column<PayableDocument>[] {
  return [
    { header: text.date, cell: ({ date }) => formatDate(date) },
    {
      header: text.dueOn,
      cell: (document) => (
        <>
          {formatDate(document.dueOn ?? document.date)}{' '}
          {isOverdue(document) && <Badge tone="error">{text.overdue}</Badge>}
        </>
      ),
    },
    moneyColumn(text.amount, ({ amount }) => amount),
    {
      header: text.toPay,
      kind: 'amount',
      cell: ({ payable, balance }) => (
        <>
          {payable < balance && <Badge tone="info">{text.inPayment}</Badge>}{' '}
          <Money pesos={payable} />
        </>
      ),
    },
  ];
}
