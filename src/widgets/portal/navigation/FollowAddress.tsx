import type { ReactNode, RefObject } from 'react';
import { useEffect } from 'react';
import { $kunnr, $session } from '../../../core/auth/session';
import { toKunnr } from '../../../core/rules/codes';
import { hrefOf } from '../../ui/navigation';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import { SwitchToBranch } from './SwitchToBranch';
import { useBackAndForward } from './useBackAndForward';

/** These name something of one pharmacy's, which another does not have. */
const OF_ONE_PHARMACY = /^(kunnr|branch|page|number|invoice|delivery|detail|id|orderNumber)$/;

interface FollowAddressProps {
  /** The branch that the address names, if it is not the one on screen. */
  otherBranch?: string;
  main: RefObject<Element | null>;
}

/** Keeps the address and the screen saying the same, whichever of them changes. */
export function FollowAddress({ otherBranch, main }: FollowAddressProps): ReactNode {
  const { $place, navigate } = useNavigation();
  const place = usePlace();
  useBackAndForward(main);

  useEffect(() => {
    const { path, search, hash } = $place.get();
    if (!search.kunnr && $session.get()?.hasBranches)
      navigate(hrefOf(path, search) + hash, { replace: true });
  }, [$place, navigate, place]);

  useEffect(
    () =>
      $kunnr.listen((chosen) => {
        const { path, search } = $place.get();
        if (!chosen || chosen === toKunnr(search.kunnr ?? '')) return;
        const kept = Object.entries(search).filter(([name]) => !OF_ONE_PHARMACY.test(name));
        navigate(hrefOf(path, Object.fromEntries(kept)));
      }),
    [$place, navigate],
  );
  return otherBranch && <SwitchToBranch kunnr={otherBranch} />;
}
