import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { $session } from '../../../core/auth/session';
import { $userConfig } from '../../../core/stores/userConfig';
import { avatar } from './TopBar.css';

/** The user's photo, or their initials. */
export function Avatar(): ReactElement {
  const photo = useStore($userConfig).data?.profile.profilePhotoUrl;
  const words = useStore($session)?.name.split(' ') ?? [];
  if (photo) return <img className={avatar} src={photo} alt="" />;
  return (
    <span className={avatar} aria-hidden="true">
      {[words[0], words.at(-1)].map((word = '') => [...word][0]).join('')}
    </span>
  );
}
