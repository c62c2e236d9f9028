import type { Payable } from '../../core/contract/payments';
import type { PaymentDraft } from '../../core/payments/draft';

export interface ChoiceProps {
  debt: Payable;
  onChoose(choice: Pick<PaymentDraft, 'amount' | 'documents'>): void;
}
