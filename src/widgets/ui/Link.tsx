import { useEffect, type ComponentProps, type MouseEvent, type ReactElement } from 'react';
import { settings } from '../../core/settings';
import { useNavigation } from './useNavigation';

/** A link within the portal or the console. Opened in a new tab, it leads to the gateway's own page. */
export function Link({ to, onClick, ...rest }: ComponentProps<'a'> & { to: string }): ReactElement {
  const { routing, navigate } = useNavigation();

  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onClick?.(event);
    navigate(to);
  }

  return <a {...rest} href={routing === 'history' ? to : settings.api + to} onClick={follow} />;
}

/** Goes elsewhere, leaving no step for Back to return to. */
export function Redirect({ to }: { to: string }): null {
  const { navigate } = useNavigation();
  useEffect(() => navigate(to, { replace: true }), [navigate, to]);
  return null;
}
