import { useCallback, type ReactElement } from 'react';
import { OrderTools } from '../../shop/search/OrderTools';
import { useNavigation } from '../../ui/useNavigation';

/** A scan leads to the search, which has the cart beside it, and a file to its review. */
export function PortalOrderTools(): ReactElement {
  const { $place, navigate } = useNavigation();
  const showScans = useCallback(() => {
    if ($place.get().path !== '/search') navigate('/search?All');
  }, [$place, navigate]);
  return <OrderTools onScanned={showScans} onReview={() => navigate('/order-upload')} />;
}
