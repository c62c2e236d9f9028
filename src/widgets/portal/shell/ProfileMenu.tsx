import { useStore } from '@nanostores/react';
import { LogOut, UserRound } from 'lucide';
import type { ReactElement } from 'react';
import { call } from '../../../core/api/call';
import { $session } from '../../../core/auth/session';
import { signInWay } from '../../../core/auth/signInWay';
import { signOutNow } from '../../../core/auth/signOut';
import { saveEditsBriefly } from '../../../core/cart/outbox';
import { signOutEverywhere } from '../../../core/contract/identity';
import { fill } from '../../../core/messages';
import { formatKunnr } from '../../../core/rules/format';
import { $userConfig } from '../../../core/stores/userConfig';
import { small } from '../../ui/base.css';
import { Dropdown } from '../../ui/Dropdown';
import { Icon } from '../../ui/Icon';
import { Link } from '../../ui/Link';
import { useNavigation } from '../../ui/useNavigation';
import { portalText as text } from '../messages';
import { Avatar } from './Avatar';
import { menuGroup, menuLink } from './shell.css';
import { identity, profileButton } from './TopBar.css';

export function ProfileMenu(): ReactElement {
  return (
    <Dropdown
      variant="quiet"
      className={profileButton}
      label={text.account}
      caption={<Avatar />}
      width={280}
    >
      {(close) => <ProfileCard onChoose={close} />}
    </Dropdown>
  );
}

function ProfileCard({ onChoose }: { onChoose(): void }): ReactElement {
  const session = useStore($session);
  const profile = useStore($userConfig).data?.profile;
  const { navigate } = useNavigation();

  async function leave(): Promise<void> {
    await saveEditsBriefly();
    void signOutNow();
    navigate('/login');
  }

  async function leaveEverywhere(): Promise<void> {
    await saveEditsBriefly();
    await call(signOutEverywhere, {}).then(leave, reportError);
  }

  return (
    <>
      <div className={identity}>
        <Avatar />
        <div>
          <strong>{profile ? `${profile.firstname} ${profile.lastname}` : session?.name}</strong>
          <p className={small}>{profile?.occupation}</p>
          <p className={small}>
            {fill(text.customer, { kunnr: formatKunnr(session?.kunnr ?? '') })}
          </p>
        </div>
      </div>
      <div className={menuGroup}>
        <Link to="/user" className={menuLink} onClick={onChoose}>
          <Icon shape={UserRound} />
          {text.seeProfile}
        </Link>
        <button type="button" className={menuLink} onClick={leave}>
          <Icon shape={LogOut} />
          {text.signOut}
        </button>
        {signInWay() === 'inline' && (
          <button type="button" className={menuLink} onClick={leaveEverywhere}>
            <Icon shape={LogOut} />
            <span>
              {text.signOutEverywhere}
              <span className={small} style={{ display: 'block' }}>
                {text.partnersStay}
              </span>
            </span>
          </button>
        )}
      </div>
    </>
  );
}
