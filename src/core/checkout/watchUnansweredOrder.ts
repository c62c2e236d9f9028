import { $savedCart } from '../cart/savedCart';
import { OUTAGE_RETRY } from '../timers';
import { unansweredKey } from './attempt';
import { checkoutText } from './messages';
import { $unanswered } from './unanswered';

/** After a confirmation that got no answer, each reply from the gateway is a chance to find out. */
export function watchUnansweredOrder(): () => void {
  return $savedCart.subscribe(({ data, loading, error }) => {
    if (!unansweredKey()) return $unanswered.set(undefined);
    if (error) return $unanswered.set(checkoutText.unanswered);
    if (data && !loading)
      import('./confirmOrder').then(({ recoverOrder }) => recoverOrder()).catch(askAgainSoon);
  });
}

function askAgainSoon(): void {
  setTimeout(() => $savedCart.lc && $savedCart.reload(), OUTAGE_RETRY);
}
