import type { ReactElement } from 'react';
import type { CustomerDetail } from '../../../core/contract/operator/customers';
import { setCustomerTerms } from '../../../core/contract/operator/paymentRules';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Action } from '../kit/Action';
import { AS_OPTIONAL_DAYS, daysOf, OVERDUE_DAYS, REASON, YES, yesOrNo } from '../kit/fields';

export function ChangePaymentRules({
  customer: { kunnr, terms: rules },
}: {
  customer: CustomerDetail;
}): ReactElement {
  return (
    <Action
      label="Cambiar el plazo"
      needs={['customers.credit']}
      fields={[
        { name: 'days', label: 'Días de plazo', ...AS_OPTIONAL_DAYS },
        OVERDUE_DAYS,
        { name: 'exempt', label: 'Sin bloqueo por mora', kind: 'box' },
        REASON,
      ]}
      stored={{
        version: rules.version,
        values: {
          days: String(rules.paymentDays ?? ''),
          overdue: String(rules.overdueDays ?? ''),
          exempt: yesOrNo(rules.isOverdueExempt),
        },
      }}
      send={({ days, overdue, exempt, reason }, { version }) =>
        callAsStaff(setCustomerTerms, {
          kunnr,
          paymentDays: daysOf(days),
          overdueDays: daysOf(overdue),
          isOverdueExempt: exempt === YES,
          reason,
          version,
        })
      }
      done={() => 'Guardamos el cambio.'}
    >
      <p>Sin días, valen los generales o los de su casa central.</p>
    </Action>
  );
}
