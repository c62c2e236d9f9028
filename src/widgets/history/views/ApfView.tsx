import type { ReactElement } from 'react';
import { MAX_PAGE_SIZE } from '../../../core/contract/fields';
import { searchApf, type ApfRecord } from '../../../core/contract/importedHistory';
import { formatDate, formatInteger } from '../../../core/rules/format';
import { moneyColumn } from '../../ui/columns';
import { Dialog } from '../../ui/Dialog';
import { Figures } from '../../ui/Figures';
import { Loaded } from '../../ui/Loaded';
import { Money } from '../../ui/Money';
import { Empty } from '../../ui/states';
import { useCall } from '../../ui/useCall';
import type { DetailProps } from '../DetailDialog';
import { HistoryList, type ViewProps } from '../HistoryList';
import { historyText as text } from '../messages';
import { dateColumn, Note, numbered, Opener } from '../parts';

/** Each insurer has its own numbering. */
function keyOf({ number, insurer }: ApfRecord): string {
  return `${number}|${insurer}`;
}

export function ApfView(view: ViewProps): ReactElement {
  return (
    <HistoryList<ApfRecord>
      {...view}
      source={searchApf}
      orderSetting="apfYObrasSocialesOrden"
      days={90}
      placeholder={text.findSettlement}
      rowKey={(row) => `${row.kunnr} ${keyOf(row)}`}
      columns={[
        {
          header: text.insurer,
          kind: 'title',
          cell: (row) => (
            <>
              <Opener onClick={() => view.onOpen(keyOf(row), row.kunnr)}>{row.insurer}</Opener>
              <Note parts={[row.concept, row.period]} />
            </>
          ),
        },
        { header: text.settlement, cell: (row) => row.number },
        dateColumn((row) => row.day),
        { header: text.status, cell: (row) => row.status || '—' },
        moneyColumn(text.amount, (row) => row.amount),
      ]}
      detail={(key, close) => (
        <ApfDialog key={key} number={key} kunnr={view.openedOf} onClose={close} />
      )}
    />
  );
}

/** A record has no lines, so its detail is its row. */
function ApfDialog({
  number: key,
  kunnr,
  onClose,
}: DetailProps & { kunnr?: string }): ReactElement {
  const [number = ''] = key.split('|');
  const pageSetting = { PageIndex: 1, PageSize: MAX_PAGE_SIZE };
  const found = useCall(searchApf, { kunnr, searchText: key.replace('|', ' '), pageSetting });
  return (
    <Dialog title={numbered(text.settlement, number)} onClose={onClose}>
      <Loaded from={found}>
        {({ rowList }) => {
          const record = rowList.find((row) => keyOf(row) === key);
          return record ? <ApfFacts record={record} /> : <Empty>{text.noSettlement}</Empty>;
        }}
      </Loaded>
    </Dialog>
  );
}

function ApfFacts({ record }: { record: ApfRecord }): ReactElement {
  return (
    <Figures
      items={[
        [text.insurer, record.insurer],
        [text.date, formatDate(record.day)],
        [text.period, record.period],
        [text.concept, record.concept],
        [text.prescriptions, record.prescriptions !== null && formatInteger(record.prescriptions)],
        [text.status, record.status],
        [text.amount, <Money pesos={record.amount} />],
      ]}
    />
  );
}
