import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import { waitingChanges } from '../../../core/cart/unsent';
import { $lastOrder } from '../../../core/checkout/state';
import { $loading } from '../../../core/stores/loading';
import { $isOutdated } from '../../../core/stores/version';
import { Alert } from '../../ui/Alert';
import { Link } from '../../ui/Link';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import { portalText as text } from '../messages';

/**
 * Loads a new version at the one moment when no form can be half filled: as the user goes to the
 * home page. It is for the standalone page alone, as a widget must not reload a host's page.
 */
export function VersionNotice(): ReactNode {
  const { $place } = useNavigation();
  const { path } = usePlace();
  const isOutdated = useStore($isOutdated);
  useEffect(() => {
    if (!isOutdated) return undefined;
    return $place.listen((place) => {
      // The router changes the address just after it tells its listeners.
      if (place.path === '/home' || place.path === '/') queueMicrotask(reloadIfIdle);
    });
  }, [$place, isOutdated]);
  if (!isOutdated) return null;
  return (
    <Alert action={<Link to={path === '/home' ? '/' : '/home'}>{text.loadVersion}</Link>}>
      {text.newVersion}
    </Alert>
  );
}

function reloadIfIdle(): void {
  const isBusy = waitingChanges().length > 0 || $loading.get().count > 0 || $lastOrder.get();
  if (!isBusy) location.reload();
}
