import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { $session } from '../../../core/auth/session';
import { getActiveDeliveries } from '../../../core/contract/account';
import { fill } from '../../../core/messages';
import { formatCutoff, formatKunnr } from '../../../core/rules/format';
import { $pharmacies } from '../../../core/stores/pharmacies';
import { useCall } from '../../ui/useCall';
import { orderText as text } from './messages';

/** Which pharmacy an order is for, how it gets there, and the cut-off that it will make. */
export function Destination({ kunnr, pickUp }: { kunnr: string; pickUp: boolean }): ReactElement {
  const session = useStore($session);
  const branch = useStore($pharmacies).data?.find((pharmacy) => pharmacy.kunnr === kunnr);
  const name = kunnr === session?.kunnr ? session.pharmacyName : branch?.name;
  const [next] = useCall(getActiveDeliveries, { take: 1, kunnr }).data?.rowList ?? [];
  return (
    <div>
      <p>
        <strong>{name}</strong> {name && '· '}
        {fill(text.account, { kunnr: formatKunnr(kunnr) })}
      </p>
      <p>
        {pickUp ? text.pickUp : text.delivery}
        {next && ` · ${fill(text.cutoff, { time: formatCutoff(next.cutoffDate) })}`}
      </p>
    </div>
  );
}
