import type { ReactElement } from 'react';
import {
  downloadFileResponse,
  getFileResponse,
  type Falta,
} from '../../../core/contract/orderFiles';
import { fill } from '../../../core/messages';
import { row, small, spread } from '../../ui/base.css';
import { DownloadButton } from '../../ui/DownloadButton';
import { Loaded } from '../../ui/Loaded';
import type { Column } from '../../ui/Table';
import { useCall } from '../../ui/useCall';
import { LinesTable } from '../LinesTable';
import { historyText as text } from '../messages';

/** The response to the file that an order came from, with the faltas that never became its lines. */
export function FileFaltas({ orderNumber }: { orderNumber: string }): ReactElement {
  const response = useCall(getFileResponse, { orderNumber });
  return (
    <Loaded from={response}>
      {({ faltas }) => (
        <>
          <div className={spread}>
            <h3>{faltas.length > 0 ? text.fileFaltas : text.noFileFaltas}</h3>
            <div className={row}>
              {faltas.length > 0 && (
                <DownloadButton
                  source={downloadFileResponse}
                  input={{ orderNumber, kind: 'detail' }}
                >
                  {text.downloadDetail}
                </DownloadButton>
              )}
              <DownloadButton source={downloadFileResponse} input={{ orderNumber }}>
                {text.downloadResponse}
              </DownloadButton>
            </div>
          </div>
          {faltas.length > 0 && (
            <LinesTable label={text.fileFaltas} columns={columns()} rows={faltas} />
          )}
          <h3>{text.lines}</h3>
        </>
      )}
    </Loaded>
  );
}

function columns(): Column<Falta>[] {
  return [
    { header: text.product, kind: 'title', cell: describe },
    { header: text.reason, kind: 'detail', cell: (falta) => falta.reason },
    { header: text.ordered, kind: 'amount', cell: (falta) => falta.ordered ?? '—' },
    { header: text.confirmed, kind: 'amount', cell: (falta) => falta.confirmed },
    { header: text.lacking, kind: 'amount', cell: (falta) => falta.missing ?? '—' },
  ];
}

function describe({ productName, line, code, inPlaceOf }: Falta): ReactElement {
  const replaced = inPlaceOf && fill(text.inPlaceOf, { code: inPlaceOf });
  return (
    <>
      <strong>{productName}</strong>
      <div className={small}>
        {[fill(text.fileLine, { line }), code, replaced].filter(Boolean).join(' · ')}
      </div>
    </>
  );
}
