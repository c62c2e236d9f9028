import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { PackageOpen, Undo2 } from 'lucide';
import { useMemo, type ReactElement } from 'react';
import { RETURN_CARTS } from '../../core/returns/carts';
import type { ReturnKind } from '../../core/rules/returns';
import { padded } from '../ui/base.css';
import { Button } from '../ui/Button';
import { Dropdown } from '../ui/Dropdown';
import { divided } from '../ui/lists.css';
import { Loaded } from '../ui/Loaded';
import { Empty } from '../ui/states';
import { Table } from '../ui/Table';
import { CartDialog, type Asking } from './CartDialog';
import { CartActions, CartSummary } from './CartSummary';
import { cartColumns } from './lineColumns';
import { text } from './messages';
import type { Go, ReturnsTab } from './place';
import { caption, grow, scrolling } from './returns.css';

/** The cart of the tab on screen. The history has none, so there the button is disabled. */
export function ReturnsDropdown({ tab, go }: { tab: ReturnsTab; go: Go }): ReactElement {
  if (tab !== 'historic') return <CartDropdown key={tab} type={tab} go={go} />;
  return (
    <Button icon={Undo2} disabled>
      <span className={caption}>{text.cart}</span>
    </Button>
  );
}

function CartDropdown({ type, go }: { type: ReturnKind; go: Go }): ReactElement {
  useSignals();
  const $cart = RETURN_CARTS[type];
  const remote = useStore($cart);
  const columns = useMemo(() => cartColumns(type), [type]);
  const asking = useSignal<Asking | undefined>(undefined);
  return (
    <>
      <Dropdown
        icon={Undo2}
        caption={<span className={caption}>{text.cart}</span>}
        count={remote.data?.totalRows}
        width={420}
      >
        {(close) => (
          <Loaded from={{ ...remote, reload: $cart.reload }}>
            {(cart) => (
              <>
                <CartSummary cart={cart} />
                <h3 className={`${padded} ${divided}`}>{text.toReturn}</h3>
                <div className={scrolling}>
                  {cart.totalRows === 0 ? (
                    <Empty icon={PackageOpen}>{text.empty}</Empty>
                  ) : (
                    <Table
                      label={text.toReturn}
                      columns={columns}
                      rows={cart.rowList}
                      rowKey={(line) => line.id}
                    />
                  )}
                </div>
                <CartActions
                  cart={cart}
                  onAsk={(asked) => {
                    close();
                    asking.value = asked;
                  }}
                >
                  <Button
                    className={grow}
                    onClick={() => {
                      close();
                      go({ view: 'list', tab: type });
                    }}
                  >
                    {text.showAll}
                  </Button>
                </CartActions>
              </>
            )}
          </Loaded>
        )}
      </Dropdown>
      {asking.value && (
        <CartDialog {...asking.value} go={go} onClose={() => (asking.value = undefined)} />
      )}
    </>
  );
}
