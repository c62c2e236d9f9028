import type { ReactNode } from 'react';
import { getApprovalNeed } from '../../../core/contract/approvalNeed';
import { fill } from '../../../core/messages';
import { Alert } from '../../ui/Alert';
import { useCall } from '../../ui/useCall';
import { orderText as text } from './messages';

interface ApprovalNeed {
  /** Tells the buyer that the order will wait, if it will. */
  notice: ReactNode;
  confirmText: string;
  /** Only a buyer who was told accepts it. Otherwise the gateway refuses, with the cause. */
  acceptsApproval?: boolean;
}

/** Whether an order of so many centavos is past the buyer's limit. */
export function useApproval(centavos: number): ApprovalNeed {
  const cause = useCall(getApprovalNeed, { centavos }).data?.cause;
  if (!cause) return { notice: null, confirmText: text.confirm };
  return {
    notice: <Alert severity="warning">{fill(text.needsApproval, { cause })}</Alert>,
    confirmText: text.askApproval,
    acceptsApproval: true,
  };
}
