import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement, ReactNode } from 'react';
import { $session, mayDo } from '../../../core/auth/session';
import { $cart } from '../../../core/cart/cart';
import { $editOutage } from '../../../core/cart/edits';
import { $savedCart } from '../../../core/cart/savedCart';
import { reviewCart, type Review } from '../../../core/checkout/review';
import { $takeaway } from '../../../core/checkout/state';
import { $accountStatus } from '../../../core/stores/account';
import { accountText } from '../../../core/stores/accountMessages';
import { $loading } from '../../../core/stores/loading';
import { Alert } from '../../ui/Alert';
import { padded, row, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { mayEditCart } from '../product/QuantityField';
import { checkout, grow } from './cart.css';
import { CheckoutDialog, ClearCartDialog, preloadCheckout } from './lazyParts';
import { cartViewText as text } from './messages';
import { Summary } from './Summary';

/** The cart's totals and its buttons. `children` are further buttons. */
export function Checkout({ children }: { children?: ReactNode }): ReactElement {
  useSignals();
  const { lines, reminders, totals } = useStore($cart);
  const { loading, error, data } = useStore($savedCart);
  const outage = useStore($editOutage) ?? (data && error);
  const isLocked = useStore($loading).count > 0;
  const takeaway = useStore($takeaway);
  const obstacle = useObstacle();
  const review = useSignal<Review | undefined>(undefined);
  const failure = useSignal<string | undefined>(undefined);
  const isClearing = useSignal(false);
  const problem = obstacle ?? failure.value ?? outage?.message;

  async function startReview(): Promise<void> {
    failure.value = undefined;
    preloadCheckout();
    review.value = await reviewCart();
  }

  return (
    <div className={`${checkout} ${padded} ${stack}`}>
      {/* A cart that could not be read must not pass for an empty one. */}
      {(data || !error) && <Summary totals={totals} />}
      <Checkbox checked={takeaway} disabled={!!obstacle} onChange={(on) => $takeaway.set(on)}>
        {text.takeaway}
      </Checkbox>
      {problem && <Alert severity="error">{problem}</Alert>}
      <div className={row}>
        <Button
          disabled={!mayEditCart() || lines.length + reminders.length === 0}
          onClick={() => (isClearing.value = true)}
        >
          {text.clear}
        </Button>
        {children}
        <Button
          variant="primary"
          className={grow}
          disabled={!!obstacle || loading || isLocked || lines.length === 0}
          onClick={startReview}
        >
          {text.confirm}
        </Button>
      </div>
      {review.value && (
        <CheckoutDialog
          review={review.value}
          onFailure={(message) => (failure.value = message)}
          onClose={() => (review.value = undefined)}
        />
      )}
      {isClearing.value && <ClearCartDialog onClose={() => (isClearing.value = false)} />}
    </div>
  );
}

/** Why this user, or the account on screen if the order is for it, cannot order. */
export function useObstacle(isForAccount = true): string | undefined {
  const session = useStore($session);
  const status = useStore($accountStatus).data?.estadoID;
  if (session?.impersonating) return text.impersonating;
  if (session?.representative) return text.representative;
  if (!mayDo('comprar:Generar')) return text.forbidden;
  return status && isForAccount ? `${accountText[status]} ${accountText.contact}` : undefined;
}
