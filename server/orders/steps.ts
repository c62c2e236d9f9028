/** What each step makes of an order. Nothing here reads or writes: `transition.ts` does. */
import { toPesos } from '../../src/core/rules/money';
import { priceLine, type OfferTier, type Pricing } from '../../src/core/rules/price';
import { conflict } from '../platform/Refusal';
import { say } from '../platform/say';
import { amountsOf, totalsOfLines, unitsSent, type OrderState } from './OrderState';
import type { Billing, Order, OrderLine } from './tables';

/** By product id. A product that is left out keeps its own. */
export type Quantities = ReadonlyMap<number, number>;

export type Step =
  | { kind: 'lower'; quantities: Quantities; reason?: string }
  | { kind: 'cancel'; reason?: string }
  | { kind: 'hold'; cutoffAt: Date | null }
  | { kind: 'close'; billing: Billing; deliveryId: number | null }
  /** The warehouse's count of what leaves. */
  | { kind: 'count'; sent: Quantities }
  | { kind: 'move'; status: 'shipped' | 'delivered' }
  /** All that the ERP has invoiced so far. With `isLast`, the rest is never sent. */
  | { kind: 'invoice'; invoiced: Quantities; isLast: boolean };

const AFTER_CUTOFF = ['closed', 'shipped', 'delivered'] as const;

const ALLOWED_FROM: Record<Step['kind'], readonly Order['status'][]> = {
  lower: ['open', 'closed'],
  cancel: ['open', 'closed'],
  hold: ['open'],
  close: ['open'],
  count: AFTER_CUTOFF,
  move: ['closed', 'shipped'],
  invoice: AFTER_CUTOFF,
};

export function nextState(state: OrderState, step: Step, now: Date): OrderState {
  const { order, lines } = state;
  checkAllowed(state, step);
  switch (step.kind) {
    case 'lower':
      return lowered(state, step.quantities);
    case 'cancel':
      return cancelled(state);
    case 'hold':
      return { lines, order: { ...order, isHeld: true, cutoffAt: step.cutoffAt } };
    case 'close': {
      const { billing, deliveryId } = step;
      const isBilled = billing === 'self' || order.totalUnits === 0;
      return {
        lines,
        order: { ...order, status: 'closed', isHeld: false, billing, deliveryId, isBilled },
      };
    }
    case 'count':
      return counted(state, step.sent, now);
    case 'move':
      return { lines, order: { ...order, status: step.status } };
    case 'invoice':
      return invoiced(state, step, now);
  }
}

function checkAllowed({ order, lines }: OrderState, { kind }: Step): void {
  if (!ALLOWED_FROM[kind].includes(order.status)) {
    throw conflict(
      say(
        `Order ${order.id} is already ${order.status}.`,
        `El pedido ya ${order.status === 'cancelled' ? 'está cancelado' : 'salió del depósito'}.`,
      ),
      'order_moved_on',
    );
  }
  const isInvoiced =
    order.billing === 'erp' && (order.isBilled || lines.some((line) => line.invoiced > 0));
  if (isInvoiced && (kind === 'lower' || kind === 'cancel')) {
    const message = `The ERP has invoiced or ended order ${order.id}, so only its credit note can correct it.`;
    throw conflict(
      say(message, 'El ERP ya facturó el pedido. Corregilo allá, con una nota de crédito.'),
      'order_invoiced',
    );
  }
}

function lowered(state: OrderState, quantities: Quantities): OrderState {
  const { order } = state;
  const lines = state.lines.map((line) => {
    const ordered = quantities.get(line.productId) ?? line.ordered;
    return ordered === line.ordered ? line : lowerLine(line, ordered, order.status === 'open');
  });
  if (lines.every((line, at) => line === state.lines[at])) return state;
  if (lines.every((line) => line.ordered === 0)) return cancelled(state);
  return revised(order, lines);
}

/** The cut-off fixes an order's prices, so only an open one can lose an offer's tier. */
function lowerLine(line: OrderLine, ordered: number, isOpen: boolean): OrderLine {
  const confirmed = Math.min(line.confirmed, ordered);
  const unitPrice =
    isOpen && ordered > 0 ? priceLine(pricingOf(line), ordered).unitPrice : line.unitPrice;
  const { net, tax } = amountsOf({ ...line, unitPrice }, confirmed);
  const reason = confirmed < ordered ? line.reason : null;
  return { ...line, ordered, confirmed, reason, unitPrice, net, tax };
}

/** What its price was made from when the order was placed. */
export function pricingOf({
  pvp,
  basePrice,
  taxRate,
  offerTiers,
}: OrderLine): Pricing & { offerValues: OfferTier[] } {
  return {
    pvp: toPesos(pvp),
    discountPrice: toPesos(basePrice),
    tax: taxRate,
    offerValues: offerTiers,
  };
}

/** The ordered units stay, to show what it was and to let it be repeated. */
function cancelled({ order, lines }: OrderState): OrderState {
  return revised(
    { ...order, status: 'cancelled', isHeld: false },
    lines.map((line) => ({ ...line, confirmed: 0, reason: null, net: 0, tax: 0 })),
  );
}

function revised(order: Order, lines: OrderLine[]): OrderState {
  const totals = totalsOfLines(lines);
  const isBilled = order.isBilled || (order.billing !== null && totals.totalUnits === 0);
  return { lines, order: { ...order, ...totals, isBilled, revision: order.revision + 1 } };
}

/** The ERP's invoices outrank a count, so the two agree in whichever order they come. */
function counted(state: OrderState, sent: Quantities, now: Date): OrderState {
  const { order } = state;
  if (order.billing === 'erp' && order.isBilled) return state;
  const lines = state.lines.map((line) =>
    withSent(line, Math.max(sent.get(line.productId) ?? unitsSent(line), line.invoiced), now),
  );
  return { order, lines };
}

function invoiced(
  { order, lines }: OrderState,
  step: Step & { kind: 'invoice' },
  now: Date,
): OrderState {
  const isLast = step.isLast || order.isBilled;
  const billed = lines.map((line) => {
    const units = step.invoiced.get(line.productId) ?? line.invoiced;
    return withSent(
      { ...line, invoiced: units },
      isLast ? units : Math.max(units, unitsSent(line)),
      now,
    );
  });
  const isBilled = isLast || billed.every((line) => line.invoiced === line.confirmed);
  return { order: { ...order, isBilled }, lines: billed };
}

function withSent(line: OrderLine, sent: number, now: Date): OrderLine {
  const unsent = line.confirmed - sent;
  return unsent === line.unsent ? line : { ...line, unsent, unsentAt: now };
}
