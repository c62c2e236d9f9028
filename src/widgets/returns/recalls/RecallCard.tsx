import type { ReactElement, ReactNode } from 'react';
import { mayDo } from '../../../core/auth/session';
import { SEE_RETURNS } from '../../../core/contract/returns';
import { fill } from '../../../core/messages';
import { mayReturn } from '../../../core/returns/carts';
import { formatDate, formatKunnr, formatTime } from '../../../core/rules/format';
import { inUnits } from '../../../core/rules/recalls';
import { STATUS_NAMES } from '../../../core/rules/returns';
import { Alert } from '../../ui/Alert';
import { Badge } from '../../ui/Badge';
import { small, spread, stack } from '../../ui/base.css';
import { Figures } from '../../ui/Figures';
import { opener } from '../../ui/lists.css';
import { AnswerForm, type NoticeProps } from './AnswerForm';
import { recallText as text } from './messages';
import { card, reason } from './recalls.css';

export function RecallCard({ notice, go }: NoticeProps): ReactElement {
  const { lifted, acknowledgedAt, expiry } = notice;
  const name = fill(text.nameOf, { product: notice.productDescription, lot: notice.lot });
  const isOpen = !lifted && !acknowledgedAt;
  return (
    <section
      part="recall"
      aria-label={`${name}, ${notice.pharmacyName}`}
      className={`${stack} ${card}`}
    >
      <div className={spread}>
        <h3>{name}</h3>
        {lifted ? (
          <Badge>{text.lifted}</Badge>
        ) : (
          <Badge tone={isOpen ? 'error' : 'success'}>
            {isOpen ? text.unanswered : text.answered}
          </Badge>
        )}
      </div>
      {isOpen && <Alert severity="warning">{text.warning}</Alert>}
      {lifted && <Alert>{text.liftedAbout}</Alert>}
      {notice.reason && (
        <p className={reason}>
          <strong>{text.reason}</strong> {notice.reason}
        </p>
      )}
      <Figures
        items={[
          [text.pharmacy, `${notice.pharmacyName} (${formatKunnr(notice.kunnr)})`],
          [text.received, inUnits(notice.units)],
          [text.expiry, expiry && formatDate(expiry)],
          [text.lab, notice.lab],
          [text.barcode, notice.barcode],
          [text.notified, formatDate(notice.notifiedAt)],
          [text.number, `N.º ${notice.recallNumber}`],
        ]}
      />
      <Answers notice={notice} go={go} />
      {isOpen && !mayReturn() && <p className={small}>{text.mayNotAnswer}</p>}
      {/* A new revision starts the form afresh, so that what was typed does not add to a colleague's answer. */}
      {!lifted && mayReturn() && <AnswerForm key={notice.revision} notice={notice} go={go} />}
    </section>
  );
}

function Answers({ notice, go }: NoticeProps): ReactNode {
  const { acknowledgedAt: at, acknowledgedBy, returns, kunnr } = notice;
  if (!at && returns.length === 0) return null;
  return (
    <div>
      {at && (
        <p>
          {fill(text.answeredBy, {
            name: acknowledgedBy ?? '',
            date: formatDate(at),
            time: formatTime(at),
          })}{' '}
          {returns.length === 0 && text.noReturns}
        </p>
      )}
      {returns.map(({ orderNumber, status, totalUnits }) => {
        const name = fill(text.request, { number: orderNumber });
        const open = (): void => go({ view: 'detail', tab: 'historic', orderNumber, kunnr });
        return (
          <p key={orderNumber}>
            {mayDo(...SEE_RETURNS) ? (
              <button type="button" className={opener} onClick={open}>
                {name}
              </button>
            ) : (
              name
            )}
            {` · ${inUnits(totalUnits)} · ${STATUS_NAMES[status]}`}
          </p>
        );
      })}
    </div>
  );
}
