import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { searchApf, type ApfRecord } from '../../../core/contract/importedHistory';
import { formatDate, formatInteger } from '../../../core/rules/format';
import { moneyColumn } from '../../ui/columns';
import { Dialog } from '../../ui/Dialog';
import { Figures } from '../../ui/Figures';
import { Money } from '../../ui/Money';
import { HistoryList, type ViewProps } from '../HistoryList';
import { historyText as text } from '../messages';
import { dateColumn, Note, numbered, Opener } from '../parts';

/** A record has no lines, so its detail is its row. */
export function ApfView(view: ViewProps): ReactElement {
  useSignals();
  const chosen = useSignal<ApfRecord | undefined>(undefined);
  const record = chosen.value;
  return (
    <>
      <HistoryList<ApfRecord>
        {...view}
        source={searchApf}
        orderSetting="apfYObrasSocialesOrden"
        days={90}
        placeholder={text.findSettlement}
        rowKey={({ insurer, number }) => `${insurer} ${number}`}
        columns={[
          {
            header: text.insurer,
            kind: 'title',
            cell: (row) => (
              <>
                <Opener onClick={() => (chosen.value = row)}>{row.insurer}</Opener>
                <Note parts={[row.concept, row.period]} />
              </>
            ),
          },
          { header: text.settlement, cell: (row) => row.number },
          dateColumn((row) => row.day),
          { header: text.status, cell: (row) => row.status || '—' },
          moneyColumn(text.amount, (row) => row.amount),
        ]}
      />
      {record && (
        <Dialog
          title={numbered(text.settlement, record.number)}
          onClose={() => (chosen.value = undefined)}
        >
          <Figures
            items={[
              [text.insurer, record.insurer],
              [text.date, formatDate(record.day)],
              [text.period, record.period],
              [text.concept, record.concept],
              [
                text.prescriptions,
                record.prescriptions !== null && formatInteger(record.prescriptions),
              ],
              [text.status, record.status],
              [text.amount, <Money pesos={record.amount} />],
            ]}
          />
        </Dialog>
      )}
    </>
  );
}
