import { useStore } from '@nanostores/react';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { getMe } from '../../core/contract/operator/staffIdentity';
import { $staffSession } from '../../core/staff/session';
import { createNavigation } from '../ui/createNavigation';
import { NavigationContext, type Routing } from '../ui/navigation';
import { Failure, Loading } from '../ui/states';
import { usePlace } from '../ui/useNavigation';
import { PasswordByLink } from './identity/PasswordByLink';
import { RequiredFactor } from './identity/SecondFactor';
import { StaffSignIn } from './identity/StaffSignIn';
import { MeContext } from './kit/me';
import { inConsole } from './kit/places';
import { useRead } from './kit/useRead';
import { SCREENS } from './screens';
import { ConsoleShell } from './shell/ConsoleShell';
import { frame, standalone } from './shell/shell.css';

export interface ConsoleProps {
  /** Where a console with `memory` routing starts, such as `/orders`. Changing it goes there. */
  path?: string;
  /** With `history` its addresses are the page's own, under `/console`. */
  routing?: Routing;
}

const PASSWORD_PATH = inConsole('/password');
const PATTERNS = [PASSWORD_PATH, ...SCREENS.map(({ path }) => inConsole(path))];

export function ConsoleWidget({ path = '/', routing = 'memory' }: ConsoleProps): ReactElement {
  const shownPath = useRef(path);
  const navigation = useMemo(
    () => createNavigation(PATTERNS, routing, inConsole(shownPath.current), inConsole),
    [routing],
  );
  useEffect(() => {
    if (shownPath.current !== path) navigation.navigate((shownPath.current = path));
  }, [navigation, path]);
  return (
    <NavigationContext.Provider value={navigation}>
      <div part="console" className={`${frame} ${routing === 'history' ? standalone : ''}`}>
        <Entry />
      </div>
    </NavigationContext.Provider>
  );
}

function Entry(): ReactElement {
  const { route } = usePlace();
  const session = useStore($staffSession);
  if (route === PASSWORD_PATH) return <PasswordByLink />;
  return session ? <AsMember key={session} /> : <StaffSignIn />;
}

function AsMember(): ReactElement {
  const { data: me, error, reload } = useRead(getMe, {});
  if (!me) return error ? <Failure message={error.message} onRetry={reload} /> : <Loading />;
  return (
    <MeContext.Provider value={me}>
      {me.mustAddSecondFactor ? <RequiredFactor /> : <ConsoleShell />}
    </MeContext.Provider>
  );
}
