import { useEffect, useState, type ReactNode } from 'react';
import { getImportProgress } from '../../../core/contract/operator/imports';
import { formatInteger } from '../../../core/rules/format';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { every } from '../../../core/timers';
import { small } from '../../ui/base.css';
import { fullWidth } from '../kit/kit.css';

const PERIOD = 500;

/** How far an import of a kind has got. `isQuiet`, it shows only while one is storing rows. */
export function ImportProgress({
  kind,
  label,
  isQuiet,
}: {
  kind: string;
  label: string;
  isQuiet?: boolean;
}): ReactNode {
  const [{ done, total }, setProgress] = useState({ done: 0, total: 0 });
  useEffect(() => {
    let isAsking = false;
    return every(PERIOD, async () => {
      if (isAsking) return;
      isAsking = true;
      await callAsStaff(getImportProgress, { kind }).then(setProgress, () => undefined);
      isAsking = false;
    });
  }, [kind]);
  if (isQuiet && total === 0) return null;
  return (
    <div>
      <progress
        className={fullWidth}
        aria-label={label}
        {...(total > 0 && { value: done, max: total })}
      />
      <p className={small}>
        {label}
        {total > 0 ? `: ${formatInteger(done)} de ${formatInteger(total)} filas` : '…'}
      </p>
    </div>
  );
}
