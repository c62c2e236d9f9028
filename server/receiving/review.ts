/** What finishing a reception would claim. */
import { eq, inArray } from 'drizzle-orm';
import type { Difference, ReceptionReview } from '../../src/core/contract/receiving';
import { toPesos } from '../../src/core/rules/money';
import { creditFor, TYPE_NAMES } from '../../src/core/rules/returns';
import { tally, type TallyLine } from '../../src/core/rules/tally';
import type { Delivery } from '../deliveries/tables';
import { invoices } from '../invoices/tables';
import type { Db } from '../platform/database/Database';
import { digest } from '../platform/secrets';
import { groupBy, sumOf } from '../platform/sums';
import { dayAt } from '../platform/time';
import { policyFor } from '../returns/policy';
import { billedSources, unbilledSources, type Line } from '../returns/sources';
import { returnCartLines } from '../returns/tables';
import {
  awaitingInvoice,
  billedLines,
  claimedLines,
  invoicesOf,
  type BilledUnits,
} from './billing';
import { readEntries } from './entries';
import { expectedProducts } from './expectedProducts';
import { classifyFindings, type Classified, type ProductFacts } from './classifyFindings';
import { receptions } from './tables';

/** A difference, and the line of a request that would claim it. */
export type Planned = Difference & { line: Line };

interface Plan extends ReceptionReview {
  differences: Planned[];
}

type CartLine = typeof returnCartLines.$inferSelect;

export async function planClaims(db: Db, delivery: Delivery, now: Date): Promise<Plan> {
  const { id, kunnr } = delivery;
  const [stored] = await db.select().from(receptions).where(eq(receptions.deliveryId, id));
  const billed = await billedLines(db, id);
  const products = await expectedProducts(db, id, billed);
  const lines = tally({ products, entries: await readEntries(db, id), today: dayAt(now) });
  const factsOf = await readProductFacts(db, delivery, lines, billed, now);
  const inCarts = byProduct(
    await db.select().from(returnCartLines).where(eq(returnCartLines.kunnr, kunnr)),
  );
  const declined = new Set(stored?.declined);
  const classified = lines.map((line) => ({ line, ...classifyFindings(line, factsOf(line)) }));
  const differences = classified.flatMap(({ line, parts }) =>
    parts.map((part) => toPlanned(line, part, inCarts(line), declined)),
  );
  const shown = differences.map((one) => [one.id, one.quantity, one.credit]);
  return {
    version: digest(JSON.stringify([id, stored?.revision ?? 0, shown])),
    differences,
    warnings: classified.flatMap(({ warnings }) => warnings),
  };
}

function byProduct<Row extends { productId: number }>(rows: Row[]): (line: TallyLine) => Row[] {
  const groups = groupBy(rows, (row) => String(row.productId));
  return (line) => groups.get(line.idProduct) ?? [];
}

async function readProductFacts(
  db: Db,
  delivery: Delivery,
  lines: readonly TallyLine[],
  billed: BilledUnits[],
  now: Date,
): Promise<(line: TallyLine) => ProductFacts> {
  const policies = {
    missing: await policyFor(db, 'missing', now),
    leftovers: await policyFor(db, 'leftovers', now),
    commodities: await policyFor(db, 'commodities', now),
    expired: await policyFor(db, 'expired', now),
  };
  const isItsInvoice = inArray(invoices.id, invoicesOf(delivery.id));
  const newestFirst = await billedSources(db, isItsInvoice, { limit: billed.length, offset: 0 });
  const inSurplus = lines.filter((line) => line.idProduct && line.counted > line.expected);
  const surplusIds = inSurplus.map((line) => Number(line.idProduct));
  const billsOf = byProduct(newestFirst.reverse());
  const billedOf = byProduct(billed);
  const unbilledOf = byProduct(await unbilledSources(db, surplusIds));
  const claimedOf = byProduct(await claimedLines(db, delivery));
  const awaiting = await awaitingInvoice(db, delivery.id);
  return (line) => ({
    policies,
    bills: billsOf(line),
    unbilled: unbilledOf(line)[0],
    billedUnits: sumOf(billedOf(line), ({ units }) => units),
    awaitsInvoice: awaiting.has(Number(line.idProduct)),
    claimed: claimedOf(line),
  });
}

function toPlanned(
  { id: lineId, idProduct, productName }: TallyLine,
  part: Classified,
  inCarts: readonly CartLine[],
  declined: ReadonlySet<string>,
): Planned {
  const { type, reason, quantity, lot, expiresOn, state, source } = part;
  const invoiceId = source?.invoiceId ?? null;
  // All but the quantity, so that a choice not to claim it outlasts a further scan.
  const id = digest(JSON.stringify([lineId, invoiceId, { ...part, quantity: 0, source: null }]));
  const isInCart =
    state === 'open' && inCarts.some((held) => held.type === type && held.invoiceId === invoiceId);
  const cartNote = `También está en el carrito de ${TYPE_NAMES[type]}: sacalo de ahí para no pedirlo dos veces.`;
  return {
    ...{ id, type, reason, productName, quantity, lot, state },
    expiry: expiresOn,
    invoiceNumber: source?.invoiceNumber ?? null,
    credit: source && state === 'open' ? toPesos(creditFor(quantity, source)) : 0,
    note: isInCart ? cartNote : part.note,
    isSuggested: part.isSuggested && !declined.has(id),
    asksLot: !!part.asksLot,
    line: { productId: Number(idProduct), invoiceId, quantity, reason, lot, expiresOn },
  };
}
