/** What a pharmacy can send back of a recalled lot, and what each unit is credited against. */
import { and, eq, inArray } from 'drizzle-orm';
import { LOTS_OF_LINE, UNITS_CREDITED, unitsReturned } from '../invoices/lineFacts';
import { invoiceLines, invoiceOrders, invoices } from '../invoices/tables';
import { unitsSent } from '../orders/OrderState';
import { AWAITS_INVOICE, orderLines, orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { shareOut, sumOf } from '../platform/sums';
import type { NewReturnLine } from '../returns/requestReturn';
import { IS_GOODS } from '../returns/sources';
import { returnedOf, shipmentsOf, unitsIn, type ReturnedLine, type Shipment } from './lotUnits';
import type { Recall } from './tables';

/** An invoice's line, or an order's that awaits its invoice, with the units that it can still credit. */
interface Bill extends Pick<
  NewReturnLine,
  'invoiceId' | 'awaitedOrderId' | 'billedUnits' | 'billedTotal'
> {
  room: number;
}

interface PreparedReturn {
  received: number;
  available: number;
  expiresOn: string | null;
  /** Oldest first. */
  bills: Bill[];
}

export async function prepareReturn(
  db: Db,
  recall: Recall,
  kunnr: string,
): Promise<PreparedReturn> {
  const shipments = await shipmentsOf(db, recall, kunnr);
  const returned = await returnedOf(db, recall, kunnr);
  const invoiced = await invoiceBills(db, recall, shipments, returned);
  const received = unitsIn(shipments);
  const gone = unitsIn(returned) + sumOf(invoiced, (bill) => bill.goneUnnamed);
  return {
    received,
    available: Math.max(0, received - gone),
    expiresOn: shipments.find(({ expiresOn }) => expiresOn)?.expiresOn ?? null,
    bills: [...invoiced, ...(await orderBills(db, recall, shipments, returned))],
  };
}

/** Units that were already credited some other way must still go back, so they get a line with no credit. */
export function linesFor(
  recall: Recall,
  { bills, expiresOn }: PreparedReturn,
  units: number,
): NewReturnLine[] {
  const { productId, productName, lab, barcode, lot } = recall;
  const goods = {
    productId,
    productName,
    lab,
    barcode,
    lot,
    expiresOn,
    reason: 'labFault',
  } as const;
  const all: Bill[] = [...bills, { billedUnits: 0, billedTotal: 0, room: Infinity }];
  const shares = shareOut(
    units,
    all.map(({ room }) => room),
  );
  return all
    .map(({ invoiceId, awaitedOrderId, billedUnits, billedTotal }, at) => ({
      invoiceId,
      awaitedOrderId,
      billedUnits,
      billedTotal,
      quantity: shares[at] ?? 0,
    }))
    .filter(({ quantity }) => quantity > 0)
    .map((line, at) => ({ ...goods, ...line, position: at + 1 }));
}

/** `goneUnnamed` are units that must have been of the lot, though their returns named another or none. */
async function invoiceBills(
  db: Db,
  recall: Recall,
  shipments: readonly Shipment[],
  returned: readonly ReturnedLine[],
): Promise<(Bill & { goneUnnamed: number })[]> {
  const covering = await db
    .select()
    .from(invoiceOrders)
    .where(inArray(invoiceOrders.orderId, orderIdsOf(shipments)));
  const invoicesOf = ({ orderId, invoiceIds }: Shipment): number[] => [
    ...invoiceIds,
    ...covering.filter((cover) => cover.orderId === orderId).map(({ invoiceId }) => invoiceId),
  ];
  const lines = await db
    .select({
      line: invoiceLines,
      lots: LOTS_OF_LINE,
      credited: UNITS_CREDITED,
      back: unitsReturned(),
    })
    .from(invoices)
    .innerJoin(invoiceLines, eq(invoiceLines.invoiceId, invoices.id))
    .where(
      and(
        IS_GOODS,
        inArray(invoices.id, shipments.flatMap(invoicesOf)),
        eq(invoiceLines.productId, recall.productId),
      ),
    )
    .orderBy(invoices.id);
  const bills = lines.map(({ line: { invoiceId, units, net, tax }, lots, credited, back }) => {
    const named = unitsIn(lots.filter(({ lot }) => lot.toUpperCase() === recall.lot.toUpperCase()));
    // Where the invoice and the warehouse disagree on the lot, the invoice still billed the goods.
    const ofLot = Math.min(
      units,
      named || unitsIn(shipments.filter((one) => invoicesOf(one).includes(invoiceId))),
    );
    const backOfLot = unitsIn(returned.filter((one) => one.invoiceId === invoiceId));
    return {
      invoiceId,
      billedUnits: units,
      billedTotal: net + tax,
      room: Math.min(ofLot - backOfLot, units - back - credited),
      goneUnnamed: named > 0 ? Math.max(0, back - backOfLot - (units - ofLot)) : 0,
      namesLot: named > 0,
    };
  });
  return bills.sort((one, other) => Number(other.namesLot) - Number(one.namesLot));
}

async function orderBills(
  db: Db,
  { productId }: Recall,
  shipments: readonly Shipment[],
  returned: readonly ReturnedLine[],
): Promise<Bill[]> {
  const lines = await db
    .select({ line: orderLines })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(
      and(
        inArray(orders.id, orderIdsOf(shipments)),
        AWAITS_INVOICE,
        eq(orderLines.productId, productId),
      ),
    )
    .orderBy(orders.id);
  return lines.map(({ line }) => {
    const ofLot = unitsIn(shipments.filter(({ orderId }) => orderId === line.orderId));
    const waiting = unitsIn(
      returned.filter(({ awaitedOrderId }) => awaitedOrderId === line.orderId),
    );
    return {
      awaitedOrderId: line.orderId,
      billedUnits: line.confirmed,
      billedTotal: line.net + line.tax,
      room: Math.min(ofLot, unitsSent(line) - line.invoiced) - waiting,
    };
  });
}

function orderIdsOf(shipments: readonly Shipment[]): number[] {
  return shipments.flatMap(({ orderId }) => orderId ?? []);
}
