import { useStore } from '@nanostores/react';
import { useEffect, useRef, type ReactElement } from 'react';
import {
  downloadFileResponse,
  getFileResponse,
  type Falta,
  type FileResponse,
} from '../../../core/contract/orderFiles';
import { fill } from '../../../core/messages';
import { formatCutoff, formatMoney } from '../../../core/rules/format';
import { $userSettings } from '../../../core/stores/userSettings';
import { Alert } from '../../ui/Alert';
import { padded, row, small, spread, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { DownloadButton } from '../../ui/DownloadButton';
import { Loaded } from '../../ui/Loaded';
import { LocalTable } from '../../ui/LocalTable';
import type { Column } from '../../ui/Table';
import { useCall } from '../../ui/useCall';
import { orderText } from '../checkout/messages';
import { productText } from '../product/messages';
import { reviewText as text } from './messages';
import { heading } from './upload.css';
import { describeUnplaced } from '../../../core/checkout/announceOrder';

const PAGE_SIZE = 50;

interface OutcomeProps {
  /** For one branch of a file, whose name then takes the place of the file's. */
  pharmacyName?: string;
  onAnother(): void;
  onOpenOrder?(orderNumber: string): void;
}

/** What a file's order lacked, which the buyer must get elsewhere before another cut-off. */
export function FileOutcome({
  orderNumber,
  ...rest
}: OutcomeProps & { orderNumber: string }): ReactElement {
  const response = useCall(getFileResponse, { orderNumber });
  return (
    <Loaded from={response}>
      {(data) =>
        data.unplaced ? (
          <Unplaced response={data} {...rest} />
        ) : (
          <Outcome response={data} {...rest} />
        )
      }
    </Loaded>
  );
}

type ShownProps = OutcomeProps & { response: FileResponse };

function Unplaced({ response, pharmacyName, onAnother }: ShownProps): ReactElement {
  const { orderNumber, fileName, unplaced = '' } = response;
  return (
    <div className={`${padded} ${stack} ${heading}`}>
      <div className={spread}>
        <div>
          <h2>{fill(orderText.number, { number: orderNumber })}</h2>
          <p className={small}>{pharmacyName ?? fileName}</p>
        </div>
        <Button onClick={onAnother}>{text.another}</Button>
      </div>
      <Alert severity="warning">{describeUnplaced(unplaced)}</Alert>
    </div>
  );
}

function Outcome({ response, pharmacyName, onAnother, onOpenOrder }: ShownProps): ReactElement {
  const { orderNumber, fileName, total, totalUnits, cutoffDate, faltas } = response;
  const path = useStore($userSettings).data?.rutaRespuesta;
  const area = useRef<HTMLDivElement>(null);
  useEffect(() => area.current?.focus(), []);
  const isEmpty = totalUnits === 0;
  const number = fill(orderText.number, { number: orderNumber });
  const cutoff = cutoffDate && fill(orderText.cutoff, { time: formatCutoff(cutoffDate) });
  const facts = isEmpty ? [number] : [`${orderText.total} ${formatMoney(total)}`, cutoff];
  const hasFaltas = faltas.length > 0;
  return (
    <>
      <div ref={area} tabIndex={-1} className={`${padded} ${stack} ${heading}`}>
        <div className={spread}>
          <div>
            <h2>{isEmpty ? text.nothingNumber : number}</h2>
            <p className={small}>
              {[pharmacyName ?? fileName, ...facts].filter(Boolean).join(' · ')}
            </p>
          </div>
          <div className={row}>
            <Button onClick={onAnother}>{text.another}</Button>
            {onOpenOrder && (
              <Button onClick={() => onOpenOrder(orderNumber)}>{orderText.open}</Button>
            )}
            {hasFaltas && (
              <DownloadButton source={downloadFileResponse} input={{ orderNumber, kind: 'detail' }}>
                {text.downloadDetail}
              </DownloadButton>
            )}
            <DownloadButton variant="primary" source={downloadFileResponse} input={{ orderNumber }}>
              {text.download}
            </DownloadButton>
          </div>
        </div>
        <OutcomeAlert response={response} />
        {path && <p className={small}>{fill(text.saveIn, { path })}</p>}
      </div>
      {hasFaltas && (
        <LocalTable
          label={text.faltas}
          columns={columns()}
          rows={faltas}
          pageSize={PAGE_SIZE}
          rowKey={(falta) => falta.line}
        />
      )}
    </>
  );
}

function OutcomeAlert({ response }: { response: FileResponse }): ReactElement {
  const { faltas, totalLines: total, totalUnits } = response;
  if (totalUnits === 0) return <Alert severity="error">{text.nothingSupplied}</Alert>;
  if (faltas.length === 0) return <Alert severity="success">{orderText.complete}</Alert>;
  return <Alert severity="warning">{fill(text.withFaltas, { count: faltas.length, total })}</Alert>;
}

function columns(): Column<Falta>[] {
  const describe = ({ productName, line, code, inPlaceOf }: Falta): ReactElement => (
    <>
      <strong>{productName}</strong>
      <div className={small}>
        {[fill(text.line, { line }), code, inPlaceOf && fill(text.inPlaceOf, { code: inPlaceOf })]
          .filter(Boolean)
          .join(' · ')}
      </div>
    </>
  );
  return [
    { header: productText.product, kind: 'title', cell: describe },
    { header: text.reason, kind: 'detail', cell: (falta) => falta.reason },
    { header: orderText.ordered, kind: 'amount', cell: (falta) => falta.ordered ?? '—' },
    { header: orderText.confirmed, kind: 'amount', cell: (falta) => falta.confirmed },
    {
      header: text.missing,
      kind: 'amount',
      cell: (falta) => <strong>{falta.missing ?? '—'}</strong>,
    },
  ];
}
