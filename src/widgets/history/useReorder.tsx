import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { ShoppingCart } from 'lucide';
import type { ReactNode } from 'react';
import { $session, mayDo } from '../../core/auth/session';
import type { AddedLine } from '../../core/contract/addMany';
import { fill } from '../../core/messages';
import { showToast } from '../../core/stores/toasts';
import { Badge } from '../ui/Badge';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { uiText } from '../ui/messages';
import { historyText as text } from './messages';

type CartFiller = typeof import('../../core/cart/addMany');

interface Line {
  idProduct: string;
  productName: string;
}

interface Reorder {
  /** A line's name, with its checkbox and what became of it. */
  nameOf(line: Line): ReactNode;
  /** The button that adds the lines chosen or, if none is, all of these. */
  buttonFor<Row extends Line>(
    lines: readonly Row[],
    add: (cart: CartFiller, chosen: Row[]) => Promise<AddedLine[]>,
  ): ReactNode;
}

/** Putting a document's lines back in the cart, for a user who may. */
export function useReorder(): Reorder {
  useSignals();
  const mayAdd = !useStore($session)?.impersonating && mayDo('comprar:Generar');
  const chosenIds = useSignal<readonly string[]>([]);
  const outcomes = useSignal<readonly AddedLine[]>([]);
  const isBusy = useSignal(false);
  const [ids, added, busy] = [chosenIds.value, outcomes.value, isBusy.value];
  // Adding is cumulative, so a line that went in is not offered again: a second click would double it.
  const isIn = ({ idProduct }: Line): boolean =>
    added.some((line) => line.idProduct === idProduct && !line.reason);

  async function run(add: (cart: CartFiller) => Promise<AddedLine[]>): Promise<void> {
    if (isBusy.value) return;
    isBusy.value = true;
    const cart = await import('../../core/cart/addMany').catch(() =>
      showToast(uiText.notLoaded, 'error'),
    );
    // The cart tells the buyer of its own failures.
    const lines = cart && (await add(cart).catch(() => undefined));
    isBusy.value = false;
    if (!lines) return;
    outcomes.value = [...lines, ...outcomes.value];
    chosenIds.value = [];
  }

  return {
    nameOf(line) {
      const { idProduct, productName } = line;
      if (!mayAdd) return <strong>{productName}</strong>;
      const outcome = added.find((one) => one.idProduct === idProduct);
      const toggle = (checked: boolean): void =>
        void (chosenIds.value = checked
          ? [...ids, idProduct]
          : ids.filter((id) => id !== idProduct));
      return (
        <>
          <Checkbox checked={ids.includes(idProduct)} disabled={isIn(line)} onChange={toggle}>
            <strong>{productName}</strong>
          </Checkbox>
          {outcome && <div>{describe(outcome)}</div>}
        </>
      );
    },

    buttonFor(lines, add) {
      const left = lines.filter((line) => !isIn(line));
      const chosen =
        ids.length > 0 ? left.filter(({ idProduct }) => ids.includes(idProduct)) : left;
      const isAll = chosen.length === lines.length || chosen.length === 0;
      return (
        mayAdd && (
          <Button
            variant="primary"
            icon={ShoppingCart}
            busy={busy}
            disabled={chosen.length === 0}
            onClick={() => run((cart) => add(cart, chosen))}
          >
            {isAll ? text.reorderAll : fill(text.reorderChosen, { count: chosen.length })}
          </Button>
        )
      );
    },
  };
}

function describe({ outcome, reason, cartUnits: units }: AddedLine): ReactNode {
  if (reason) return <Badge tone="error">{reason}</Badge>;
  if (outcome === 'added') return <Badge tone="success">{fill(text.added, { units })}</Badge>;
  return (
    <Badge tone="warning">
      {outcome === 'reminder' ? text.reminder : fill(text.adjusted, { units })}
    </Badge>
  );
}
