import { useState, type ReactElement } from 'react';
import { reviewApproval, type ApprovalReview } from '../../../core/contract/approvals';
import { fill } from '../../../core/messages';
import { formatMoment } from '../../../core/rules/formatMoment';
import { Alert } from '../../ui/Alert';
import { Figures } from '../../ui/Figures';
import { Link } from '../../ui/Link';
import { Loaded } from '../../ui/Loaded';
import { Money } from '../../ui/Money';
import { Table, type Column } from '../../ui/Table';
import { padded, panel, stack } from '../../ui/base.css';
import { hrefOf } from '../../ui/navigation';
import { useCall } from '../../ui/useCall';
import { Page } from '../shell/Page';
import { ApprovalBadge } from './ApprovalBadge';
import { DecisionBar } from './DecisionBar';
import { WaitingLines } from './WaitingLines';
import { approvalText as text } from './messages';
import { readTrims, type Trims, type Typed } from './trims';

const NO_TRIMS: Trims = { lines: [], faults: new Map() };

const TRIMMED: Column<ApprovalReview['trimmed'][number]>[] = [
  { header: text.trimmed, kind: 'title', cell: ({ productName }) => productName },
  { header: text.asked, kind: 'amount', cell: ({ asked }) => asked },
  { header: text.left, kind: 'amount', cell: ({ left }) => left },
];

/** One order that had to wait: to decide while it does, and to read afterwards. */
export function ApprovalPage({ orderNumber }: { orderNumber: string }): ReactElement {
  const [{ typed, trims }, setEdits] = useState({ typed: {} as Typed, trims: NO_TRIMS });
  const review = useCall(reviewApproval, { orderNumber, lines: trims.lines });

  function type(idProduct: string, written: string): void {
    const next = { ...typed, [idProduct]: written };
    setEdits({ typed: next, trims: readTrims(review.data?.now?.lines ?? [], next) });
  }

  return (
    <Page
      title={fill(text.numbered, { number: orderNumber })}
      back={{ to: '/approvals', label: text.title }}
    >
      <div className={panel}>
        <Loaded from={review}>
          {(data) => (
            <>
              <Heading review={data} />
              {data.trimmed.length > 0 && (
                <Table
                  label={text.trimmed}
                  columns={TRIMMED}
                  rows={data.trimmed}
                  rowKey={(line) => data.trimmed.indexOf(line)}
                />
              )}
              {data.now && (
                <>
                  <WaitingLines
                    lines={data.now.lines}
                    typed={typed}
                    faults={trims.faults}
                    onType={data.canDecide ? type : undefined}
                  />
                  <DecisionBar
                    review={data}
                    priced={data.now}
                    trims={trims}
                    isCurrent={!review.loading && !review.error}
                    reload={review.reload}
                  />
                </>
              )}
            </>
          )}
        </Loaded>
      </div>
    </Page>
  );
}

function Heading({ review }: { review: ApprovalReview }): ReactElement {
  const { state, cause, decidedBy, decidedAt, orderNumber: number, kunnr } = review;
  const isDecided = decidedAt && state !== 'withdrawn';
  return (
    <div className={`${padded} ${stack}`}>
      <Figures
        items={[
          [text.status, <ApprovalBadge state={state} />],
          [text.orderedBy, `${review.orderedBy} · ${formatMoment(review.askedAt)}`],
          [text.pharmacy, review.pharmacyName],
          [text.amount, <Money pesos={review.amount} />],
          [text.handover, review.pickUpInStore && text.pickUp],
          [text.note, review.note],
          [text.decidedBy, isDecided && `${decidedBy} · ${formatMoment(decidedAt)}`],
          [text.reason, isDecided && review.reason],
        ]}
      />
      {state === 'awaiting' ? (
        <Alert>{fill(review.canDecide ? text.waitsForYou : text.waitsForOwner, { cause })}</Alert>
      ) : (
        <p>
          <Link to={hrefOf('/records', { view: 'pedidos', number, kunnr })}>{text.seeOrder}</Link>
        </p>
      )}
    </div>
  );
}
