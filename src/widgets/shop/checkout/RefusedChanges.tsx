import { useStore } from '@nanostores/react';
import type { ReactElement, ReactNode } from 'react';
import { lineInCart } from '../../../core/cart/cart';
import { editLine } from '../../../core/cart/edits';
import { lastOrderSeen } from '../../../core/cart/savedCart';
import { discardChanges, isCurrent } from '../../../core/cart/settleChange';
import { $unsent, isEdit, type Change, type Edit } from '../../../core/cart/unsent';
import { findNextOrder } from '../../../core/contract/orders';
import { fill } from '../../../core/messages';
import { fitQuantity, MAX_QUANTITY } from '../../../core/rules/quantity';
import { Alert } from '../../ui/Alert';
import { padded, row, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { useCall } from '../../ui/useCall';
import { refusedText as text } from './messages';
import { changeList } from './RefusedChanges.css';

/** What the buyer entered and the gateway did not take. Each stays here until the buyer decides. */
export function RefusedChanges(): ReactElement {
  const refused = useStore($unsent).filter(({ refusal }) => refusal);
  const late = refused.filter(isEdit).filter(({ refusal }) => refusal?.code === 'cart_ordered');
  const others = refused.filter((change) => !late.includes(change as Edit));
  return (
    <section className={`${padded} ${stack}`} aria-label={text.title}>
      {[...new Set(late.map((edit) => edit.afterOrder))].map((afterOrder) => (
        <LateEdits key={afterOrder} edits={late.filter((edit) => edit.afterOrder === afterOrder)} />
      ))}
      {others.length > 0 && (
        <Question
          lead={text.refused}
          changes={others}
          describe={(change) => change.refusal?.message}
        >
          <Button onClick={() => discardChanges(others)}>{text.understood}</Button>
        </Question>
      )}
    </section>
  );
}

/** Edits of one cart, beside what that cart's order asked for. Only the difference is offered. */
function LateEdits({ edits }: { edits: readonly Edit[] }): ReactElement {
  const order = useCall(findNextOrder, { afterOrder: edits[0]?.afterOrder ?? 0 }).data?.order;
  const orderedOf = ({ product }: Edit): number =>
    order?.lines.find((line) => line.idProduct === product.id)?.ordered ?? 0;
  const lackOf = (edit: Edit): number =>
    order ? fitQuantity(edit.wanted, edit.product).quantity - orderedOf(edit) : 0;
  const lacking = edits.filter((edit) => lackOf(edit) > 0);

  function addWhatLacks(): void {
    const afterOrder = Math.max(Number(order?.orderNumber), lastOrderSeen() ?? 0);
    // Another tab may have answered already.
    for (const edit of lacking.filter(isCurrent)) {
      const line = lineInCart({ ...edit.product, cartUnits: 0 });
      const units = (line && !line.isReminder ? line.cartUnits : 0) + lackOf(edit);
      editLine(edit.product, Math.min(units, MAX_QUANTITY), { afterOrder, delay: 0 });
    }
    discardChanges(edits);
  }

  const lead = [
    text.ordered,
    order && fill(text.order, { number: order.orderNumber }),
    edits.some((edit) => lackOf(edit) < 0) && text.tooMany,
  ];
  return (
    <Question
      lead={lead.filter(Boolean).join(' ')}
      changes={edits}
      describe={(edit) =>
        fill(order ? text.compared : text.wanted, { ordered: orderedOf(edit), wanted: edit.wanted })
      }
    >
      {lacking.length > 0 && (
        <Button variant="primary" onClick={addWhatLacks}>
          {fill(text.add, { units: lacking.reduce((sum, edit) => sum + lackOf(edit), 0) })}
        </Button>
      )}
      <Button onClick={() => discardChanges(edits)}>{text.discard}</Button>
    </Question>
  );
}

interface QuestionProps<Shown> {
  lead: string;
  changes: readonly Shown[];
  describe(change: Shown): ReactNode;
  /** The answers. */
  children: ReactNode;
}

function Question<Shown extends Change>({
  lead,
  changes,
  describe,
  children,
}: QuestionProps<Shown>): ReactElement {
  return (
    <>
      <Alert severity="warning">{lead}</Alert>
      <ul className={changeList} tabIndex={0}>
        {changes.map((change) => (
          <li key={change.name}>
            <strong>{nameOf(change)}</strong>: {describe(change)}
          </li>
        ))}
      </ul>
      <div className={row}>{children}</div>
    </>
  );
}

function nameOf(change: Change): string {
  return isEdit(change) ? change.product.productName : change.code;
}
