import { useStore } from '@nanostores/react';
import { LockKeyhole } from 'lucide';
import { createContext, useContext, type ReactElement } from 'react';
import { $session, mayDo } from '../../../core/auth/session';
import { $accountStatus } from '../../../core/stores/account';
import { panel } from '../../ui/base.css';
import { uiText } from '../../ui/messages';
import { whySiteMayNot } from '../../ui/SignedIn';
import { Empty, Failure, Loading } from '../../ui/states';
import type { Area } from '../Area';
import { portalText as text } from '../messages';
import { Page } from './Page';

/** Every area. It is handed down, as the list of areas imports the pages that read it. */
export const Areas = createContext<readonly Area[]>([]);

/** Says whether the user may enter an area, and renders again when that may have changed. */
export function useMayEnter(): (area: Pick<Area, 'needs' | 'needsValidAccount'>) => boolean {
  useStore($session);
  const status = useStore($accountStatus).data?.estadoID;
  return ({ needs, needsValidAccount }) =>
    (!needs || mayDo(...needs)) && (!needsValidAccount || status === '');
}

export function useOpenAreas(): Area[] {
  return useContext(Areas).filter(useMayEnter());
}

export function AreaView({ area }: { area: Area }): ReactElement {
  const mayEnter = useMayEnter();
  const status = useStore($accountStatus);
  if (mayEnter(area)) return <area.View />;
  const lacksPermission = !mayEnter({ needs: area.needs });
  if (!lacksPermission && !status.data) {
    const { error } = status;
    return error ? (
      <Failure message={error.message} onRetry={$accountStatus.reload} />
    ) : (
      <Loading />
    );
  }
  const whyForbidden = whySiteMayNot(area.needs) ?? `${uiText.forbidden} ${text.askOwner}`;
  return (
    <Page title={text.refused}>
      <div className={panel}>
        <Empty icon={LockKeyhole}>
          <p>{lacksPermission ? whyForbidden : text.needsValidAccount}</p>
        </Empty>
      </div>
    </Page>
  );
}
