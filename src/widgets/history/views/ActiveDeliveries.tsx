import { useEffect, type ReactElement } from 'react';
import { getActiveDeliveries } from '../../../core/contract/account';
import { getDeliveriesUnderWay } from '../../../core/contract/invoiceHistory';
import { fill } from '../../../core/messages';
import { formatCutoff } from '../../../core/rules/format';
import { CUTOFF_CHECK, every } from '../../../core/timers';
import { padded, row, small } from '../../ui/base.css';
import { BranchName } from '../../ui/branches';
import { Loaded } from '../../ui/Loaded';
import { useCall } from '../../ui/useCall';
import { active, plainList } from '../history.css';
import type { ViewProps } from '../HistoryList';
import { historyText as text } from '../messages';
import { numbered, Opener, StatusBadge } from '../parts';
import { ReceiveButton } from './ReceiveButton';

const SHOWN = 3;

/** What is on its way, and when the next orders close. */
export function ActiveDeliveries({ kunnr, allBranches, onOpen }: ViewProps): ReactElement {
  const underWay = useCall(getDeliveriesUnderWay, {
    kunnr,
    allBranches,
    pageSetting: { PageIndex: 1, PageSize: SHOWN },
  });
  const cutoffs = useCall(getActiveDeliveries, { kunnr, take: SHOWN });
  useEffect(() => every(CUTOFF_CHECK, cutoffs.reload), [cutoffs.reload]);
  return (
    <div className={`${padded} ${active}`}>
      <div>
        <strong>{text.underWay}</strong>
        <Loaded from={underWay}>
          {({ rowList, totalRows }) => (
            <ul className={plainList}>
              {rowList.map(({ deliveryNumber, status, cutoffDate, kunnr: branch }) => (
                <li key={deliveryNumber} className={row}>
                  <Opener onClick={() => onOpen(deliveryNumber)}>
                    {numbered(text.delivery, deliveryNumber)}
                  </Opener>
                  <StatusBadge status={status} />
                  <span className={small}>
                    {formatCutoff(cutoffDate)} {allBranches && <BranchName kunnr={branch} />}
                  </span>
                  <ReceiveButton deliveryNumber={deliveryNumber} variant="quiet" />
                </li>
              ))}
              {totalRows === 0 && <li className={small}>{text.noneUnderWay}</li>}
              {totalRows > SHOWN && (
                <li className={small}>{fill(text.moreUnderWay, { count: totalRows - SHOWN })}</li>
              )}
            </ul>
          )}
        </Loaded>
      </div>
      <div>
        <strong>{text.nextCutoffs}</strong>
        <Loaded from={cutoffs}>
          {({ rowList }) => (
            <ul className={plainList}>
              {rowList.map(({ cutoffDate, center }) => (
                <li key={cutoffDate} className={row}>
                  {formatCutoff(cutoffDate)} <span className={small}>{center}</span>
                </li>
              ))}
              {rowList.length === 0 && <li className={small}>{text.noCutoff}</li>}
            </ul>
          )}
        </Loaded>
      </div>
    </div>
  );
}
