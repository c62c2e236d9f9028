import { useStore } from '@nanostores/react';
import { useEffect, useRef, type ReactElement } from 'react';
import { $kunnr, $session } from '../../../core/auth/session';
import { fill } from '../../../core/messages';
import { $accountStatus } from '../../../core/stores/account';
import { accountText } from '../../../core/stores/accountMessages';
import { showToast } from '../../../core/stores/toasts';
import { Alert } from '../../ui/Alert';
import { portalText } from '../messages';

/** The account's status: a banner for as long as it cannot order, and a toast when that changes. */
export function AccountNotices(): ReactElement {
  const session = useStore($session);
  const account = useStore($accountStatus).data;
  const status = account?.estadoID;
  const notice = account?.overdueNotice ?? accountText[status || 'enabled'];
  const announced = useRef({ kunnr: $kunnr.get(), status: '' });

  useEffect(() => {
    if (status === undefined) return;
    const kunnr = $kunnr.get();
    const before = announced.current.kunnr === kunnr ? announced.current.status : '';
    announced.current = { kunnr, status };
    if (status === before) return;
    showToast(notice, status ? 'error' : 'success');
  }, [status, notice]);

  return (
    <>
      {session?.impersonating && (
        <Alert>{fill(portalText.impersonating, { pharmacy: session.pharmacyName })}</Alert>
      )}
      {status && (
        <Alert severity="error">
          <strong>{notice}</strong> {accountText.contact}
        </Alert>
      )}
    </>
  );
}
