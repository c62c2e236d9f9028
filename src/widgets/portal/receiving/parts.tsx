/** The small pieces that receiving's screens share. */
import type { ReactElement } from 'react';
import { mayWrite } from '../../../core/auth/session';
import { fill } from '../../../core/messages';
import { formatDate } from '../../../core/rules/format';
import { COUNT_BOXES, type ReceptionStatus } from '../../../core/rules/receiving';
import type { Flag, TallyLine } from '../../../core/rules/tally';
import { Badge, type Tone } from '../../ui/Badge';
import { flagText, statusText, receivingText as text } from './messages';

export const RECEIVING_PATH = '/receiving';

const STATUS_TONES: Record<ReceptionStatus, Tone> = {
  pending: 'neutral',
  counting: 'info',
  toClaim: 'warning',
  received: 'success',
};

const SERIOUS_FLAGS: readonly Flag[] = [
  'recalled',
  'expired',
  'repeatedSerial',
  'unknown',
  'notBilled',
];

export function mayCount(): boolean {
  return mayWrite(...COUNT_BOXES);
}

export function severityOf(flag?: Flag): 'success' | 'warning' | 'error' {
  if (!flag) return 'success';
  return SERIOUS_FLAGS.includes(flag) ? 'error' : 'warning';
}

export function StatusBadge({ status }: { status: ReceptionStatus }): ReactElement {
  return <Badge tone={STATUS_TONES[status]}>{statusText[status]}</Badge>;
}

export function Flags({ flags }: { flags: readonly Flag[] }): ReactElement {
  return (
    <>
      {flags.map((flag) => (
        <span key={flag}>
          {' '}
          <Badge tone={severityOf(flag)}>{flagText[flag]}</Badge>
        </span>
      ))}
    </>
  );
}

export function joined(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function countInWords({ counted, expected }: TallyLine): string {
  return expected > 0 ? fill(text.progress, { counted, expected }) : String(counted);
}

export function lotInWords(lot?: string | null, expiry?: string | null): string {
  return joined(
    lot && fill(text.lotNamed, { lot }),
    expiry && fill(text.expires, { day: formatDate(expiry) }),
  );
}
