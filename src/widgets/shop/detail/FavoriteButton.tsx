import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { Star } from 'lucide';
import type { ReactElement } from 'react';
import { call } from '../../../core/api/call';
import { setFavorite } from '../../../core/contract/finding';
import { markChanged } from '../../../core/realtime/revisions';
import { reportError } from '../../../core/stores/toasts';
import { whyReadOnly } from '../../ui/AccountLine';
import { Button } from '../../ui/Button';
import { starred } from './detail.css';
import { detailText } from './messages';

export async function markFavorite(idProduct: string, isFavorite: boolean): Promise<void> {
  await call(setFavorite, { idProduct, isFavorite });
  markChanged('lists');
}

export function FavoriteButton({ id, initial }: { id: string; initial: boolean }): ReactElement {
  useSignals();
  const isFavorite = useSignal(initial);

  function toggle(): void {
    const wanted = (isFavorite.value = !isFavorite.value);
    markFavorite(id, wanted).catch((error: unknown) => {
      isFavorite.value = !wanted;
      reportError(error);
    });
  }

  return (
    <Button
      icon={Star}
      className={isFavorite.value ? starred : undefined}
      aria-pressed={isFavorite.value}
      disabled={!!whyReadOnly()}
      title={whyReadOnly()}
      onClick={toggle}
    >
      {detailText.favorite}
    </Button>
  );
}
