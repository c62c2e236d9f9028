import { and, eq } from 'drizzle-orm';
import {
  downloadFileResponse,
  getFileResponse,
  type FileResponse,
} from '../../src/core/contract/orderFiles';
import { toPesos } from '../../src/core/rules/money';
import { isTheirs } from '../accounts/pharmacies';
import { settingsOf } from '../accounts/userSettings';
import { orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { route, type Caller, type Route } from '../platform/http/route';
import { toId } from '../platform/listFilters';
import { conflict, notFound } from '../platform/Refusal';
import { COUNT_OF_LINES } from './drafts';
import { inDetail, inOwnLayout } from './responseFile';
import { orderFiles } from './tables';
import { isUnplaced } from '../../src/core/rules/orderStatus';

export const responseRoutes: Route[] = [
  route(getFileResponse, ({ db, caller, input }) => responseTo(db, caller, input.orderNumber)),

  route(downloadFileResponse, async ({ db, caller, input }) => {
    const { faltas, format, orderNumber, unplaced } = await responseTo(
      db,
      caller,
      input.orderNumber,
    );
    // An empty response would tell the pharmacy's program that everything is coming.
    if (unplaced)
      throw conflict('El pedido no está aprobado, así que no tiene respuesta.', 'not_placed');
    const name = settingsOf(caller.user).nombreRespuesta || `faltas-${orderNumber}`;
    return input.kind === 'detail' ? inDetail(faltas, name) : inOwnLayout(faltas, format, name);
  }),
];

async function responseTo(
  db: Db,
  caller: Caller,
  orderNumber: string,
): Promise<FileResponse & { format: string }> {
  const { fileName, format, faltas } = orderFiles;
  const [found] = await db
    .select({
      order: orders,
      fileName,
      format,
      faltas,
      totalLines: COUNT_OF_LINES,
    })
    .from(orderFiles)
    .innerJoin(orders, eq(orders.id, orderFiles.orderId))
    .where(and(eq(orders.id, toId(orderNumber)), isTheirs(orders.kunnr, caller)));
  if (!found) throw notFound('Ese pedido no se hizo con un archivo tuyo.', 'order_not_found');
  const { id, status, total, totalUnits, cutoffAt } = found.order;
  return {
    ...found,
    faltas: found.faltas ?? [],
    orderNumber: String(id),
    unplaced: isUnplaced(status) ? status : undefined,
    total: toPesos(total),
    totalUnits,
    cutoffDate: cutoffAt?.toISOString() ?? null,
  };
}
