import type { ReactElement } from 'react';
import { call } from '../../../core/api/call';
import { $kunnr } from '../../../core/auth/session';
import { inviteUser } from '../../../core/contract/users';
import type { UserFields } from '../../../core/rules/userFields';
import { padded, panel } from '../../ui/base.css';
import { variants } from '../../ui/Button.css';
import { Link } from '../../ui/Link';
import { uiText } from '../../ui/messages';
import { useNavigation } from '../../ui/useNavigation';
import { Page } from '../shell/Page';
import { narrow } from '../shell/Section.css';
import { announceInvitation } from './announceInvitation';
import { userText as text } from './messages';
import { UserForm } from './UserForm';

const BLANK = { firstname: '', lastname: '', email: '', phoneNumber: '', idDocument: '' };

export function InvitePage(): ReactElement {
  const { navigate } = useNavigation();

  async function invite(values: UserFields): Promise<void> {
    announceInvitation(await call(inviteUser, values));
    navigate('/user/my-users');
  }

  return (
    <Page
      title={text.invite}
      lead={text.inviteLead}
      back={{ to: '/user/my-users', label: text.users }}
    >
      <div className={narrow}>
        <div className={`${panel} ${padded}`}>
          <UserForm
            initial={{ ...BLANK, kunnrId: $kunnr.get() ?? '', roleId: 'Comprador' }}
            submitText={text.sendInvitation}
            send={invite}
          >
            <Link to="/user/my-users" className={variants.secondary}>
              {uiText.cancel}
            </Link>
          </UserForm>
        </div>
      </div>
    </Page>
  );
}
