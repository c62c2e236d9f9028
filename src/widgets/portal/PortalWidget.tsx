import { useStore } from '@nanostores/react';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { $kunnr, $session } from '../../core/auth/session';
import { createNavigation } from '../ui/createNavigation';
import { Redirect } from '../ui/Link';
import type { Place, Routing } from '../ui/navigation';
import { hrefOf, NavigationContext } from '../ui/navigation';
import { Loading } from '../ui/states';
import { usePlace } from '../ui/useNavigation';
import { lazyPage } from './Area';
import { AREAS } from './areas';
import { Areas } from './shell/AreaView';
import { Shell } from './shell/Shell';
import { embedded, portal, standalone } from './shell/shell.css';
import { PUBLIC_PATHS } from './signIn/paths';
import { SingleSignOn, SSO_PATH } from './signIn/SingleSignOn';

export interface PortalProps {
  /** Where a portal with `memory` routing starts. Changing it goes there. */
  path?: string;
  routing?: Routing;
}

const PublicPage = lazyPage(async () => (await import('./signIn/PublicPage')).PublicPage);

const PATTERNS = [SSO_PATH, ...PUBLIC_PATHS, ...AREAS.flatMap((area) => area.paths)];

export function PortalWidget({ path = '/', routing = 'memory' }: PortalProps): ReactElement {
  const shownPath = useRef(path);
  const navigation = useMemo(
    () => createNavigation(PATTERNS, routing, shownPath.current, withBranch),
    [routing],
  );
  useEffect(() => {
    if (shownPath.current !== path) navigation.navigate((shownPath.current = path));
  }, [navigation, path]);
  return (
    <NavigationContext.Provider value={navigation}>
      <div part="portal" className={`${portal} ${routing === 'history' ? standalone : embedded}`}>
        <Screen />
      </div>
    </NavigationContext.Provider>
  );
}

function Screen(): ReactElement {
  const place = usePlace();
  const session = useStore($session);
  const lastUser = useRef<string>(undefined);
  useEffect(() => {
    if (session) lastUser.current = session.userId;
  }, [session]);
  const area = AREAS.find(({ paths }) => paths.includes(place.route));
  if (place.route === SSO_PATH) return <SingleSignOn />;
  if (PUBLIC_PATHS.some((path) => path === place.route)) return <PublicPage />;
  if (!area) return <Redirect to="/" />;
  if (session === undefined) return <Loading />;
  if (!session) return <Redirect to={signInAddress(place, lastUser.current)} />;
  return (
    <Areas.Provider value={AREAS}>
      <Shell key={session.userId} area={area} />
    </Areas.Provider>
  );
}

/** For a user with branches, every signed-in address says which one it is about. */
function withBranch(href: string): string {
  const kunnr = $session.get()?.hasBranches && $kunnr.get();
  if (!kunnr || /[?&]kunnr=|^\/login/.test(href)) return href;
  return href.replace(
    /[^#]*/,
    (start) => `${start}${start.includes('?') ? '&' : '?'}kunnr=${kunnr}`,
  );
}

/** A deep link outlasts the sign-in that it needs. Where a user left off is for that user alone. */
function signInAddress({ path, search }: Place, lastUser?: string): string {
  const isHome = path === '/' || path === '/home';
  return hrefOf('/login', isHome ? {} : { next: hrefOf(path, search), for: lastUser });
}
