import type { ReactElement } from 'react';
import { Badge } from '../../ui/Badge';
import { approvalText as text } from './messages';

const TONES = {
  awaiting: 'warning',
  approved: 'success',
  rejected: 'error',
  withdrawn: 'neutral',
} as const;

export function ApprovalBadge({ state }: { state: string }): ReactElement {
  const known = state as keyof typeof TONES;
  return <Badge tone={TONES[known]}>{text[known]}</Badge>;
}
