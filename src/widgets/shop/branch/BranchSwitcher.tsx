import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { $kunnr, $session, switchBranch } from '../../../core/auth/session';
import { saveEditsBriefly } from '../../../core/cart/outbox';
import { defineMessages } from '../../../core/messages';
import { formatKunnr } from '../../../core/rules/format';
import { $pharmacies } from '../../../core/stores/pharmacies';
import { showToast } from '../../../core/stores/toasts';
import { control } from '../../ui/control.css';
import { bar, switcher } from './BranchSwitcher.css';

/** These keep the `portal` domain, by which hosts replace them. */
const text = defineMessages('portal', {
  branch: 'Sucursal',
  unsentEdits: 'Hay cambios del carrito sin guardar. Esperá a que vuelva la conexión.',
});

/** Switches the whole page to another of the user's pharmacies. */
export function BranchSwitcher({ className }: { className?: string }): ReactNode {
  const kunnr = useStore($kunnr) ?? '';
  const loaded = useStore($pharmacies).data;
  // Every store starts afresh on a switch, and the list must not disappear while it is in use.
  const [kept, keep] = useState(loaded);
  useEffect(() => loaded && keep(loaded), [loaded]);
  // The token says that there is a choice, so the list arrives without moving anything.
  if (kept ? kept.length < 2 : !$session.get()?.hasBranches) return null;
  return (
    <div className={className}>
      <select
        part="field"
        aria-label={text.branch}
        className={`${control} ${switcher}`}
        value={kunnr}
        onChange={(event) => choose(event.currentTarget)}
      >
        {(kept ?? [{ kunnr, name: text.branch }]).map((pharmacy) => (
          <option key={pharmacy.kunnr} value={pharmacy.kunnr}>
            {formatKunnr(pharmacy.kunnr)} · {pharmacy.name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The choice at the top of an embedded widget. A pharmacy with no branches makes no call for it. */
export function BranchBar(): ReactElement | null {
  const session = useStore($session);
  const isAway = useStore($kunnr) !== session?.kunnr;
  return session && (session.hasBranches || isAway) ? (
    <BranchSwitcher key={session.userId} className={bar} />
  ) : null;
}

/** A cart is left only once what was typed in it has reached the gateway. */
async function choose(select: HTMLSelectElement): Promise<void> {
  const chosen = select.value;
  if (await saveEditsBriefly()) switchBranch(chosen);
  else showToast(text.unsentEdits, 'warning');
  select.value = $kunnr.get() ?? '';
}
