import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useEffect } from 'react';
import { switchBranch } from '../../../core/auth/session';
import { saveEditsBriefly } from '../../../core/cart/outbox';
import { defineMessages, fill } from '../../../core/messages';
import { formatKunnr } from '../../../core/rules/format';
import { $pharmacies } from '../../../core/stores/pharmacies';
import { showToast } from '../../../core/stores/toasts';
import { Link } from '../../ui/Link';
import { Loaded } from '../../ui/Loaded';
import { Loading } from '../../ui/states';
import { Page } from '../shell/Page';

const text = defineMessages('branchLink', {
  turned: 'Ahora estás en {name} ({number}).',
  foreign: 'Este enlace es de otra cuenta.',
  goHome: 'Ir al inicio',
});

/** Switches the portal to the branch that its address names, and says so, as the cart changes with it. */
export function SwitchToBranch({ kunnr }: { kunnr: string }): ReactElement {
  const pharmacies = useStore($pharmacies);
  const name = pharmacies.data?.find((own) => own.kunnr === kunnr)?.name;
  useEffect(() => {
    let isWanted = name !== undefined;
    void saveEditsBriefly().then(() => {
      if (!isWanted) return;
      switchBranch(kunnr);
      showToast(fill(text.turned, { name: name ?? '', number: formatKunnr(kunnr) }), 'info');
    });
    return () => void (isWanted = false);
  }, [kunnr, name]);

  if (name) return <Loading />;
  return (
    <Loaded from={{ ...pharmacies, reload: $pharmacies.reload }}>
      {() => (
        <Page title={text.foreign}>
          <p>
            <Link to="/home">{text.goHome}</Link>
          </p>
        </Page>
      )}
    </Loaded>
  );
}
