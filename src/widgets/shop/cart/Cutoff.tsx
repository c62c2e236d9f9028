import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactElement } from 'react';
import { formatCutoff } from '../../../core/rules/format';
import { $nextCutoff, reloadCutoffIfPassed } from '../../../core/stores/account';
import { every } from '../../../core/timers';
import { Badge } from '../../ui/Badge';
import { small } from '../../ui/base.css';
import { cartViewText as text } from './messages';

const URGENT_SECONDS = 15 * 60;

/** The next cut-off, counting down. */
export function Cutoff(): ReactElement {
  const { data, loading } = useStore($nextCutoff);
  const [now, setNow] = useState(Date.now);
  useEffect(() => every(1000, () => setNow(Date.now())), []);
  const left = data && Math.max(0, Math.ceil((data.closesAt - now) / 1000));
  useEffect(() => {
    if (left === 0) reloadCutoffIfPassed();
  }, [left]);
  return (
    <p className={small}>
      {text.cutoff}: {data ? formatCutoff(data.cutoffDate) : !loading && text.noCutoff}{' '}
      {left !== undefined && (
        <Badge tone={left <= URGENT_SECONDS ? 'error' : 'accent'}>
          <span role="timer">{formatTimeLeft(left)}</span>
        </Badge>
      )}
    </p>
  );
}

/** Has no days, unlike the history's: sharing that one puts the shop page over its byte budget. */
function formatTimeLeft(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
