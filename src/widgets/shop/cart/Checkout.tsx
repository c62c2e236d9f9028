import { useStore } from '@nanostores/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { $session, mayDo } from '../../../core/auth/session';
import { $cart } from '../../../core/cart/cart';
import { $delay } from '../../../core/cart/outbox';
import { $savedCart } from '../../../core/cart/savedCart';
import { waitingChanges } from '../../../core/cart/unsent';
import { $takeaway } from '../../../core/checkout/takeaway';
import { $unanswered } from '../../../core/checkout/unanswered';
import { fill } from '../../../core/messages';
import { formatCutoff } from '../../../core/rules/format';
import { $accountStatus } from '../../../core/stores/account';
import { accountText } from '../../../core/stores/accountMessages';
import { $loading } from '../../../core/stores/loading';
import { whySiteMayNot } from '../../ui/SignedIn';
import { Alert } from '../../ui/Alert';
import { padded, row, small, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { mayEditCart } from '../product/QuantityField';
import { keysHint } from '../search/search.css';
import { checkout, grow } from './cart.css';
import { CheckoutDialog, ClearCartDialog } from './lazyParts';
import { cartViewText as text } from './messages';
import { Summary } from './Summary';

/** The cart's totals and its buttons. `children` are further buttons. */
export function Checkout({ children }: { children?: ReactNode }): ReactElement {
  const { lines, reminders, totals } = useStore($cart);
  const { error, data } = useStore($savedCart);
  const delay = useStore($delay);
  const unanswered = useStore($unanswered);
  const isLocked = useStore($loading).count > 0;
  const takeaway = useStore($takeaway);
  const obstacle = useObstacle();
  const [step, setStep] = useState<'preparing' | 'reviewing'>();
  const [failure, setFailure] = useState<string>();
  const [isClearing, setIsClearing] = useState(false);
  const problem = obstacle ?? failure ?? unanswered ?? (data && (delay?.error ?? error))?.message;

  function startReview(): void {
    setFailure(undefined);
    setStep('preparing');
  }

  return (
    <div className={`${checkout} ${padded} ${stack}`}>
      {/* A cart that could not be read must not look empty. */}
      {(data || !error) && <Summary totals={totals} />}
      <Checkbox checked={takeaway} disabled={!!obstacle} onChange={(on) => $takeaway.set(on)}>
        {text.takeaway}
      </Checkbox>
      {problem && <Alert severity="error">{problem}</Alert>}
      {delay && (
        <Alert severity="warning">{fill(text.unsaved, { count: waitingChanges().length })}</Alert>
      )}
      <div className={row}>
        <Button
          disabled={!mayEditCart() || lines.length + reminders.length === 0}
          onClick={() => setIsClearing(true)}
        >
          {text.clear}
        </Button>
        {children}
        <Button
          variant="primary"
          className={grow}
          aria-keyshortcuts="Control+Enter"
          busy={step === 'preparing' || isLocked}
          disabled={!!obstacle || !data || lines.length === 0}
          onClick={startReview}
        >
          {text.confirm}
        </Button>
      </div>
      <div className={small}>
        <p className={keysHint}>{text.shortcut}</p>
        {data?.lastOrderAt &&
          fill(text.lastOrder, {
            number: data.lastOrderNumber,
            time: formatCutoff(data.lastOrderAt),
          })}
      </div>
      {step && (
        <CheckoutDialog
          onFailure={setFailure}
          onOpen={() => setStep('reviewing')}
          onClose={() => setStep(undefined)}
        />
      )}
      {isClearing && <ClearCartDialog onClose={() => setIsClearing(false)} />}
    </div>
  );
}

/** Why this user, or the account on screen if the order is for it, cannot order. */
export function useObstacle(isForAccount = true): string | undefined {
  const session = useStore($session);
  const account = useStore($accountStatus).data;
  if (session?.impersonating) return text.impersonating;
  if (session?.representative) return text.representative;
  if (!mayDo('comprar:Generar')) return whySiteMayNot(['comprar:Generar']) ?? text.forbidden;
  return account?.estadoID && isForAccount
    ? `${account.overdueNotice ?? accountText[account.estadoID]} ${accountText.contact}`
    : undefined;
}
