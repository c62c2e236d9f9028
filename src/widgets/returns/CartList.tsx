import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { PackageOpen } from 'lucide';
import { useMemo, type ReactElement } from 'react';
import { RETURN_CARTS } from '../../core/returns/carts';
import { pageOf, totalPages } from '../../core/rules/paging';
import type { ReturnKind } from '../../core/rules/returns';
import { $pageSizes } from '../../core/stores/pageSizes';
import { padded } from '../ui/base.css';
import { Button } from '../ui/Button';
import { Loaded } from '../ui/Loaded';
import { Pager } from '../ui/Pager';
import { Empty } from '../ui/states';
import { Table } from '../ui/Table';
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
  const wantedPage = useSignal(1);
  const page = Math.min(wantedPage.value, totalPages(remote.data?.totalRows ?? 0, pageSize));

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
                <Table
                  label={text.toReturn}
                  columns={columns}
                  rows={pageOf(cart.rowList, page, pageSize)}
                  rowKey={(line) => line.id}
                />
              )}
              <Pager
                page={page}
                pageSize={pageSize}
                totalRows={cart.totalRows}
                onPage={(next) => (wantedPage.value = next)}
              />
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
