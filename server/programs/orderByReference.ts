/** An order that its program names by a reference of its own, through the same code as any order. */
import { and, eq } from 'drizzle-orm';
import type { InputOf } from '../../src/core/contract/endpoint';
import { FILE_ORDER } from '../../src/core/contract/orders';
import type {
  AskedLine,
  orderByReference,
  ProgramOrder,
} from '../../src/core/contract/programOrders';
import { readOrders, type OrderState } from '../orders/OrderState';
import { placedBy, placeOrder, type OrderRequest, type OrderSource } from '../orders/placeOrder';
import { orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import type { UserContext } from '../platform/http/route';
import { conflict, invalid, notFound, type Refusal } from '../platform/Refusal';
import { groupBy } from '../platform/sums';
import { faultOf, productIdOf, productsOf, wantedOf } from './askedLines';
import { describeOrder } from './describeOrder';
import { matchAsked } from './matchAsked';
import { programOrders, type MatchedLine } from './tables';

type Given = InputOf<typeof orderByReference>;
type Stored = OrderState & { asked: MatchedLine[] };

export async function placeByReference(context: UserContext<Given>): Promise<ProgramOrder> {
  const { db, caller, input, now } = context;
  const reference = readReference(input.reference);
  const asked = await matchAsked(db, caller.pharmacy, input.lines);
  const request: OrderRequest = {
    ...placedBy(caller),
    idempotencyKey: keyOf(reference),
    pickUpInStore: input.pickUpInStore ?? false,
    note: input.note,
    acceptsApproval: input.acceptsApproval,
    vales: valesOf(asked),
    now,
  };
  await placeOrder(db, request, programSource(reference, asked));
  return answer(context, reference, (stored) => checkIsAsGiven(stored, input));
}

export function findByReference(
  context: UserContext<{ reference: string }>,
): Promise<ProgramOrder> {
  return answer(context, readReference(context.input.reference), ({ asked }) => asked);
}

function readReference(written: string): string {
  if (!written.trim()) throw invalid('Falta la referencia del pedido.', 'invalid_reference');
  return written.trim();
}

/** No header can hold a line break, so no `Idempotency-Key` can pass for a reference. */
function keyOf(reference: string): string {
  return `reference\n${reference}`;
}

/** The lines of one product may each have their own voucher. */
function valesOf(asked: readonly MatchedLine[]): OrderRequest['vales'] {
  const withVale = asked.filter((line) => line.valeNumber?.trim() && productIdOf(line));
  return [...groupBy(withVale, productIdOf)].map(([id, lines]) => ({
    idProduct: String(id),
    number: [...new Set(lines.map((line) => line.valeNumber?.trim()))].join(', '),
  }));
}

function programSource(reference: string, asked: MatchedLine[]): OrderSource {
  return {
    // ERPs know only the cart's type and a list's, and the cart's would outdate the pharmacy's cart.
    typeOrder: FILE_ORDER,
    async lines(tx, viewer) {
      const wanted = wantedOf(await productsOf(tx, viewer, asked));
      if (wanted.length === 0) throw nothingToOrder(asked);
      return wanted;
    },
    consume: (tx, { id: orderId }) =>
      tx.insert(programOrders).values({ orderId, reference, lines: asked }),
  };
}

function nothingToOrder([first]: readonly MatchedLine[]): Refusal {
  const cause = first
    ? `ningún renglón es válido. Renglón 1: ${faultOf(first, new Map()).message}`
    : 'no tiene renglones.';
  return invalid(`El pedido no se hizo: ${cause}`, 'no_valid_lines');
}

/** In one snapshot, as an approval or a change may be committing. */
function answer(
  { db, caller: { pharmacy }, now }: UserContext,
  reference: string,
  linesToAnswer: (stored: Stored) => MatchedLine[],
): Promise<ProgramOrder> {
  return db.transaction(
    async (tx) => {
      const stored = await readStored(tx, pharmacy.kunnr, reference);
      const described = await describeOrder(tx, { pharmacy, now }, stored, linesToAnswer(stored));
      return { ...described, reference };
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}

async function readStored(tx: Db, kunnr: string, reference: string): Promise<Stored> {
  const isIt = and(eq(orders.kunnr, kunnr), eq(orders.idempotencyKey, keyOf(reference)));
  const [state] = await readOrders(tx, isIt);
  if (!state)
    throw notFound(`No hay un pedido con la referencia «${reference}».`, 'order_not_found');
  const isItsRow = eq(programOrders.orderId, state.order.id);
  return { ...state, asked: only(await tx.select().from(programOrders).where(isItsRow)).lines };
}

/**
 * A reference that comes back with other lines finds its first order, which must not pass for this
 * one. The same lines in another order are a repeat, so this gives the stored ones in that order.
 */
function checkIsAsGiven({ order, asked }: Stored, given: Given): MatchedLine[] {
  const unmatched = groupBy(asked, identityOf);
  const matched = given.lines.flatMap((line) => unmatched.get(identityOf(line))?.pop() ?? []);
  const difference =
    (matched.length < Math.max(asked.length, given.lines.length) && 'otros renglones') ||
    (order.pickUpInStore !== (given.pickUpInStore ?? false) && 'otra forma de entrega') ||
    (order.note !== (given.note?.trim() || null) && 'otra nota');
  if (!difference) return matched;
  throw conflict(
    `La referencia «${given.reference}» ya es del pedido N.º ${order.id}, que tiene ${difference}. Este pedido no se hizo.`,
    'reference_reused',
  );
}

function identityOf({ code, quantity, scheme, valeNumber }: AskedLine): string {
  return JSON.stringify([code, quantity, scheme, valeNumber || null]);
}
