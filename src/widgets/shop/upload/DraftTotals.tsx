/** What both the review and its confirmation say about a draft. */
import type { ReactElement, ReactNode } from 'react';
import type { Draft } from '../../../core/contract/orderFiles';
import { fill } from '../../../core/messages';
import { formatMoment } from '../../../core/rules/formatMoment';
import { toCentavos } from '../../../core/rules/money';
import { Alert } from '../../ui/Alert';
import { Summary } from '../cart/Summary';
import { CreditLeft } from '../checkout/CreditLeft';
import { reviewText as text } from './messages';

export function DraftTotals({ draft: { summary, kunnr } }: { draft: Draft }): ReactElement {
  const [subtotal = 0, totalTax = 0, total = 0, totalDiscount = 0] = [
    summary.subtotal,
    summary.totalTax,
    summary.total,
    summary.totalDiscount,
  ].map(toCentavos);
  return (
    <div>
      <Summary totals={{ ...summary, subtotal, totalTax, total, totalDiscount }} />
      <CreditLeft total={total} kunnr={kunnr} />
    </div>
  );
}

export function OrderedBefore({ draft: { orderedBefore } }: { draft: Draft }): ReactNode {
  if (!orderedBefore) return null;
  const { orderNumber, createdAt } = orderedBefore;
  const moment = formatMoment(createdAt);
  return <Alert severity="warning">{fill(text.orderedBefore, { orderNumber, moment })}</Alert>;
}
