import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { BuyButtonProps } from '../widgets/shop/buyButton/BuyButtonWidget';
import { component, type HostProps } from './component';
import { botica } from './pageApi';

export interface BoticaBuyButtonProps extends BuyButtonProps, HostProps {
  /** Shown in place of the button if the code names no product. */
  unknown?: ReactNode;
}

const Widget = component<BuyButtonProps & { children: ReactNode }>('buy-button');

/** A page has many of these, so each hears only of its own product's changes and errors. */
export function BoticaBuyButton(props: BoticaBuyButtonProps): ReactElement {
  const { code = '', unknown, onCartChange, onError, style } = props;
  const productId = useRef<string | undefined>(undefined);
  const needsId = !!(onCartChange ?? onError);
  useEffect(() => {
    productId.current = undefined;
    if (!needsId) return undefined;
    return botica.products.subscribe([code], ([own]) => (productId.current = own?.product?.id));
  }, [code, needsId]);
  // Until the shadow root is there, as on a server, nothing would hide the slot's content.
  const [hasShadow, setHasShadow] = useState(false);
  useEffect(() => setHasShadow(true), []);
  const isOwn = (named?: string): boolean => !named || [code, productId.current].includes(named);
  return (
    <Widget
      {...props}
      code={code}
      style={{ minHeight: 36, ...style }}
      onCartChange={(cart) => cart.changes.some(({ id }) => isOwn(id)) && onCartChange?.(cart)}
      onError={(error) => isOwn(error.productCode) && onError?.(error)}
    >
      {hasShadow && unknown !== undefined && <div slot="unknown">{unknown}</div>}
    </Widget>
  );
}
