import { and, eq, inArray } from 'drizzle-orm';
import {
  downloadFileResponse,
  getFileResponse,
  type FileResponse,
} from '../../src/core/contract/orderFiles';
import { toPesos } from '../../src/core/rules/money';
import { type User } from '../accounts/caller';
import { withBranches } from '../accounts/pharmacies';
import { settingsOf } from '../accounts/userSettings';
import { orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { route, type Route } from '../platform/http/route';
import { toId } from '../platform/listFilters';
import { notFound } from '../platform/Refusal';
import { COUNT_OF_LINES } from './drafts';
import { inDetail, inOwnLayout } from './responseFile';
import { orderFiles } from './tables';

export const responseRoutes: Route[] = [
  route(getFileResponse, ({ db, caller, input }) => responseTo(db, caller.user, input.orderNumber)),

  route(downloadFileResponse, async ({ db, caller: { user }, input }) => {
    const { faltas, format, orderNumber } = await responseTo(db, user, input.orderNumber);
    const name = settingsOf(user).nombreRespuesta || `faltas-${orderNumber}`;
    return input.kind === 'detail' ? inDetail(faltas, name) : inOwnLayout(faltas, format, name);
  }),
];

async function responseTo(
  db: Db,
  user: User,
  orderNumber: string,
): Promise<FileResponse & { format: string }> {
  const kunnrs = (await withBranches(db, user.kunnr)).map(({ kunnr }) => kunnr);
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
    .where(and(eq(orders.id, toId(orderNumber)), inArray(orders.kunnr, kunnrs)));
  if (!found) throw notFound('Ese pedido no se hizo con un archivo tuyo.', 'order_not_found');
  const { id, total, totalUnits, cutoffAt } = found.order;
  return {
    ...found,
    faltas: found.faltas ?? [],
    orderNumber: String(id),
    total: toPesos(total),
    totalUnits,
    cutoffDate: cutoffAt?.toISOString() ?? null,
  };
}
