/** Taking a product out of the suggestions, and putting it back. */
import { useState, type ReactElement, type ReactNode } from 'react';
import { call } from '../../../core/api/call';
import type { Product } from '../../../core/contract/product';
import { listSilenced, setSilenced } from '../../../core/contract/restock';
import { fill } from '../../../core/messages';
import { reportError } from '../../../core/stores/toasts';
import { small } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/states';
import { useCall } from '../../ui/useCall';
import { Dialog } from '../cart/lazyDialog';
import { mayEditCart } from '../product/QuantityField';
import { restockText as text } from './messages';
import { barLine, shortened, textButton } from './restock.css';

interface Silencing {
  /** The product that was just silenced, for an undo. */
  latest?: Product;
  silence(product: Product): Promise<void>;
  restore(product: Product): Promise<void>;
}

export function useSilencing(onChange: () => Promise<void>): Silencing {
  const [latest, setLatest] = useState<Product>();

  async function save(product: Product, isSilenced: boolean): Promise<void> {
    await call(setSilenced, { idProduct: product.id, isSilenced }).then(
      () => setLatest(isSilenced ? product : undefined),
      reportError,
    );
    await onChange();
  }

  return {
    latest,
    silence: (product) => save(product, true),
    restore: (product) => save(product, false),
  };
}

export function SilencedBar(props: { count: number; silencing: Silencing }): ReactNode {
  const { count, silencing } = props;
  const { latest, restore } = silencing;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {count > 0 && (
        <div className={`${barLine} ${small}`}>
          <p role="status" className={shortened}>
            {latest && fill(text.justSilenced, { product: latest.productName })}
          </p>
          {latest && (
            <button type="button" className={textButton} onClick={() => restore(latest)}>
              {text.undo}
            </button>
          )}
          <button type="button" className={textButton} onClick={() => setOpen(true)}>
            {fill(text.silenced, { count })}
          </button>
        </div>
      )}
      {isOpen && (
        <Dialog title={text.silencedTitle} onClose={() => setOpen(false)}>
          <SilencedList restore={restore} />
        </Dialog>
      )}
    </>
  );
}

function SilencedList({ restore }: Pick<Silencing, 'restore'>): ReactElement {
  const silenced = useCall(listSilenced, {});
  const restoreButton = (product: Product): ReactElement => (
    <Button
      aria-label={fill(text.restoreProduct, { product: product.productName })}
      disabled={!mayEditCart()}
      onClick={() => restore(product).then(silenced.reload)}
    >
      {text.restore}
    </Button>
  );
  return (
    <Loaded from={silenced}>
      {({ rowList }) =>
        rowList.length === 0 ? (
          <Empty>{text.noneSilenced}</Empty>
        ) : (
          <>
            <p className={small}>{text.silencedLead}</p>
            {rowList.map((product) => (
              <div key={product.id} className={barLine}>
                <span>{product.productName}</span>
                {restoreButton(product)}
              </div>
            ))}
          </>
        )
      }
    </Loaded>
  );
}
