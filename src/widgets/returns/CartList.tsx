import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { PackageOpen } from 'lucide';
import { useMemo, type ReactElement } from 'react';
import { RETURN_CARTS } from '../../core/returns/carts';
import type { ReturnKind } from '../../core/rules/returns';
import { $pageSizes } from '../../core/stores/pageSizes';
import { padded } from '../ui/base.css';
import { Button } from '../ui/Button';
import { Loaded } from '../ui/Loaded';
import { LocalTable } from '../ui/LocalTable';
import { Empty } from '../ui/states';
import { CartDialog, type Asking } from './CartDialog';
import { CartActions, CartSummary } from './CartSummary';
import { cartColumns } from './lineColumns';
import { text } from './messages';
import type { Go } from './place';
import { grow, withSummary } from './returns.css';
import { useLineEditor } from './useLineEditor';

/** A whole cart, where its lines can be changed. */
export function CartList({ type, go }: { type: ReturnKind; go: Go }): ReactElement {
  useSignals();
  const $cart = RETURN_CARTS[type];
  const remote = useStore($cart);
  const pageSize = useStore($pageSizes).list;
  const { anchor, open, dialog } = useLineEditor(type);
  const columns = useMemo(() => cartColumns(type, open), [type, open]);
  const asking = useSignal<Asking | undefined>(undefined);

  return (
    <div ref={anchor}>
      <Loaded from={{ ...remote, reload: $cart.reload }}>
        {(cart) => (
          <div className={withSummary}>
            <div>
              <h3 className={padded}>{text.toReturn}</h3>
              {cart.totalRows === 0 ? (
                <Empty icon={PackageOpen}>{text.empty}</Empty>
              ) : (
                <LocalTable
                  label={text.toReturn}
                  columns={columns}
                  rows={cart.rowList}
                  pageSize={pageSize}
                  rowKey={(line) => line.id}
                />
              )}
            </div>
            <div>
              <CartSummary cart={cart} />
              <CartActions cart={cart} onAsk={(asked) => (asking.value = asked)}>
                <Button className={grow} onClick={() => go({ view: 'tab', tab: type })}>
                  {text.addMore}
                </Button>
              </CartActions>
            </div>
          </div>
        )}
      </Loaded>
      {dialog}
      {asking.value && (
        <CartDialog {...asking.value} go={go} onClose={() => (asking.value = undefined)} />
      )}
    </div>
  );
}
