import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactNode } from 'react';
import { $kunnr } from '../../../core/auth/session';
import { formatKunnr } from '../../../core/rules/format';
import { $userConfig, switchBranch } from '../../../core/stores/userConfig';
import { control } from '../../ui/control.css';
import { portalText as text } from '../messages';
import { afterSavingCart } from './afterSavingCart';
import { branch } from './TopBar.css';

export function BranchSwitcher(): ReactNode {
  const kunnr = useStore($kunnr);
  const loaded = useStore($userConfig).data?.pharmacies;
  // Every store starts afresh on a switch, and the list must stay under the user's hand.
  const [pharmacies = [], keep] = useState(loaded);
  useEffect(() => loaded && keep(loaded), [loaded]);
  if (pharmacies.length < 2) return null;
  return (
    <select
      aria-label={text.branch}
      className={`${control} ${branch}`}
      value={kunnr}
      onChange={({ currentTarget: select }) => {
        const chosen = select.value;
        void afterSavingCart(() => switchBranch(chosen)).then(() => {
          select.value = $kunnr.get() ?? '';
        });
      }}
    >
      {pharmacies.map((pharmacy) => (
        <option key={pharmacy.kunnr} value={pharmacy.kunnr}>
          {pharmacy.name} · {formatKunnr(pharmacy.kunnr)}
        </option>
      ))}
    </select>
  );
}
