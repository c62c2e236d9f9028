import type { ReactElement } from 'react';
import type { InvoicedLine } from '../../../core/contract/invoiceHistory';
import { fill } from '../../../core/messages';
import { formatDate, formatPercent } from '../../../core/rules/format';
import { countColumn, moneyColumn } from '../../ui/columns';
import { LinesTable } from '../LinesTable';
import { historyText as text } from '../messages';
import { Note } from '../parts';

export function InvoicedLines({ lines }: { lines: readonly InvoicedLine[] }): ReactElement {
  return (
    <LinesTable<InvoicedLine>
      rows={lines}
      columns={[
        {
          header: text.product,
          kind: 'title',
          cell: ({ productName, lab, lot, expiresOn }) => (
            <>
              <strong>{productName}</strong>
              <Note
                parts={[
                  lab,
                  lot && fill(text.lot, { lot }),
                  expiresOn && fill(text.expires, { day: formatDate(expiresOn) }),
                ]}
              />
            </>
          ),
        },
        countColumn(text.units, (line) => line.units),
        moneyColumn(text.unitPrice, (line) => line.unitPrice),
        { header: text.tax, kind: 'amount', cell: (line) => formatPercent(line.taxRate) },
        moneyColumn(text.withTax, (line) => line.total),
      ]}
    />
  );
}
