import { useContext, type ReactNode } from 'react';
import { Button, type ButtonProps } from '../../ui/Button';
import { hrefOf, NavigationContext } from '../../ui/navigation';
import { historyText as text } from '../messages';

type ReceiveButtonProps = Pick<ButtonProps, 'variant'> & { deliveryNumber: string };

/** Leads to the delivery's reception, which only the portal has. */
export function ReceiveButton({ deliveryNumber, variant }: ReceiveButtonProps): ReactNode {
  const navigation = useContext(NavigationContext);
  if (!navigation) return null;
  const href = hrefOf('/receiving', { delivery: deliveryNumber });
  return (
    <Button variant={variant} onClick={() => navigation.navigate(href)}>
      {text.receive}
    </Button>
  );
}
