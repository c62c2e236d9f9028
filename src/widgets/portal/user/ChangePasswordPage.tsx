import type { ReactElement } from 'react';
import { $session } from '../../../core/auth/session';
import { padded, panel } from '../../ui/base.css';
import { areaText } from '../messages';
import { Page } from '../shell/Page';
import { ChangePasswordForm } from '../signIn/ChangePasswordForm';
import { passwordText as text } from '../signIn/messages';
import { OnOwnSite } from '../signIn/OnOwnSite';
import { passwordPanel } from './user.css';

export function ChangePasswordPage(): ReactElement {
  return (
    <Page
      title={text.changeTitle}
      lead={text.changeLead}
      back={{ to: '/user', label: areaText.profile }}
    >
      <div className={`${panel} ${padded} ${passwordPanel}`}>
        <OnOwnSite>
          <ChangePasswordForm username={$session.get()?.username ?? ''} />
        </OnOwnSite>
      </div>
    </Page>
  );
}
