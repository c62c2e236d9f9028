import { useState, type ReactElement } from 'react';
import { readStored } from '../../../core/storage';
import { Alert } from '../../ui/Alert';
import { usePlace } from '../../ui/useNavigation';
import { Card } from './Card';
import { ChangePasswordForm } from './ChangePasswordForm';
import { passwordText as text } from './messages';
import { OnOwnSite } from './OnOwnSite';

/** The name comes from the refused sign-in: stored by this page's form, or passed by a partner's window. */
export function ExpiredPassword(): ReactElement {
  const { user } = usePlace().search;
  const [username] = useState(user || readStored<string>('username'));
  return (
    <Card title={text.changeTitle} lead={username && text.expiredLead}>
      <OnOwnSite>
        {username ? (
          <ChangePasswordForm username={username} isExpired />
        ) : (
          <Alert>{text.noUser}</Alert>
        )}
      </OnOwnSite>
    </Card>
  );
}
