import { eq } from 'drizzle-orm';
import type { Falta } from '../../../src/core/contract/fileLines';
import { formatDate, formatInteger, formatTime } from '../../../src/core/rules/format';
import { SHORTAGE_NOTES } from '../../orderFiles/judgeLine';
import { orderFiles } from '../../orderFiles/tables';
import type { orderShort } from '../../orders/events';
import { readOrders, type OrderState } from '../../orders/OrderState';
import { orders, type Order } from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { only } from '../../platform/database/sql';
import type { DataOf } from '../../platform/events';
import { formatCentavos } from '../../platform/formatCentavos';
import type { Gateway } from '../../platform/Gateway';
import { events } from '../../platform/tables';
import { nameUnits, type Letter } from './Letter';

type Shortage = Pick<Falta, 'productName' | 'ordered' | 'missing' | 'reason'>;

export async function orderLetter({ db }: Gateway, orderId: number): Promise<Letter | undefined> {
  const state = only(await readOrders(db, eq(orders.id, orderId)));
  const { order, lines } = state;
  if (order.status === 'cancelled') return undefined;
  const faltas = await faltasOf(db, state);
  const confirmed = lines
    .filter((line) => line.confirmed > 0)
    .map((line) => ({
      name: line.productName,
      detail: `${nameUnits(line.confirmed)} · ${formatCentavos(line.net + line.tax)}`,
    }));

  return {
    subject: subjectOf(order, faltas.length),
    paragraphs: [
      ...(order.takenBy ? [`Lo tomó ${order.takenBy.name}, de la droguería.`] : []),
      ...(order.totalUnits > 0 ? [summaryOf(order)] : []),
      faltas.length > 0 ? 'Lo que falta no se entrega ni se factura.' : 'No tiene faltas.',
    ],
    lists: [
      {
        title: 'Faltas',
        rows: faltas.map((falta) => ({ name: falta.productName, detail: describe(falta) })),
      },
      { title: 'Confirmado', rows: confirmed },
    ],
    action: seeOrder(orderId),
  };
}

export async function unsentLetter({ db }: Gateway, eventId: number): Promise<Letter> {
  const event = only(await db.select().from(events).where(eq(events.id, eventId)));
  const { orderId, lines } = event.data as DataOf<typeof orderShort>;
  const rows = lines.map((line) => ({ name: line.productName, detail: nameUnits(line.units) }));
  return {
    subject: `Faltaron unidades de tu pedido N.º ${orderId}`,
    paragraphs: ['Las habíamos confirmado, y no pudimos enviarlas. No se cobran.'],
    lists: [{ title: 'Sin enviar', rows }],
    action: seeOrder(orderId),
  };
}

/** A file's unknown and unreadable lines are faltas too, and never became lines of the order. */
async function faltasOf(db: Db, { order, lines }: OrderState): Promise<Shortage[]> {
  const [file] = await db
    .select({ faltas: orderFiles.faltas })
    .from(orderFiles)
    .where(eq(orderFiles.orderId, order.id));
  if (file?.faltas) return file.faltas;
  return lines.flatMap(({ productName, ordered, confirmed, reason }) =>
    reason
      ? { productName, ordered, missing: ordered - confirmed, reason: SHORTAGE_NOTES[reason] }
      : [],
  );
}

function describe({ ordered, missing, reason }: Shortage): string {
  if (ordered === null || missing === null) return reason;
  const verb = missing === 1 ? 'Falta' : 'Faltan';
  return `${verb} ${formatInteger(missing)} de ${formatInteger(ordered)}. ${reason}`;
}

function subjectOf({ id, totalUnits }: Order, faltas: number): string {
  if (totalUnits === 0) return `No podemos entregar nada de tu pedido N.º ${id}`;
  const taken = `Recibimos tu pedido N.º ${id}`;
  if (faltas === 0) return taken;
  return `${taken}, con ${faltas === 1 ? '1 falta' : `${formatInteger(faltas)} faltas`}`;
}

function summaryOf({ totalUnits, total, cutoffAt, pickUpInStore }: Order): string {
  const cutoff = cutoffAt?.toISOString();
  return [
    `Confirmamos ${nameUnits(totalUnits)}, por ${formatCentavos(total)} con IVA.`,
    cutoff && `Entra en el cierre del ${formatDate(cutoff)} a las ${formatTime(cutoff)}.`,
    pickUpInStore && 'Lo retirás en la droguería.',
  ]
    .filter(Boolean)
    .join(' ');
}

function seeOrder(orderId: number): Letter['action'] {
  return { label: 'Ver el pedido', path: `/records?view=pedidos&number=${orderId}` };
}
