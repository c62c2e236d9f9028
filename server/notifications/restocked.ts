import { sql } from 'drizzle-orm';
import { pharmacies } from '../accounts/tables';
import { cartLines } from '../cart/tables';
import { inStockAt, IS_ON_SALE } from '../catalogue/stock';
import { products } from '../catalogue/tables';
import { query } from '../platform/database/sql';
import type { Job } from '../platform/jobs';
import { addNotifications } from './addNotifications';
import type { Wording } from './react';
import { restockNotices } from './tables';

const NAMES_LISTED = 20;

const BACK_IN_STOCK = sql`
  select kunnr, product_id from ${cartLines} join ${products} on id = product_id
  join ${pharmacies} using (kunnr)
  where is_reminder and ${IS_ON_SALE} and ${inStockAt(pharmacies.centreId)}`;

/** Tells each pharmacy once that its reminders can be ordered, however their stock came back. */
export const notifyRestocked: Job = {
  name: 'reminders back in stock',
  every: 15_000,
  run: ({ db, now }) =>
    db.transaction(async (tx) => {
      await tx.execute(sql`
        delete from ${restockNotices} as told where not exists (
          select from (${BACK_IN_STOCK}) as back
          where back.kunnr = told.kunnr and back.product_id = told.product_id)`);
      const untold = await query<{ kunnr: string; names: string[] }>(
        tx,
        sql`with untold as (
            insert into ${restockNotices} (kunnr, product_id) ${BACK_IN_STOCK}
            on conflict do nothing returning kunnr, product_id)
          select kunnr, jsonb_agg(left(trim(name || ' ' || presentation), 150) order by name) as names
          from untold join ${products} on id = product_id group by kunnr`,
      );
      const createdAt = now();
      await addNotifications(
        tx,
        untold.map(({ kunnr, names }) => ({ ...wordingOf(names), kunnr, createdAt })),
      );
    }),
};

function wordingOf(names: readonly string[]): Wording {
  const more = names.length > NAMES_LISTED ? [`Y ${names.length - NAMES_LISTED} más.`] : [];
  const listed = names.length > 1 ? [...names.slice(0, NAMES_LISTED), ...more] : [];
  return {
    needs: ['comprar:Consultar'],
    icon: 'Clock',
    subject: `Volvió a haber stock de ${names.length > 1 ? `${names.length} productos` : names[0]}`,
    body: [
      'Lo encontrás en Recordatorio, en tu carrito. No se pide hasta que lo agregues.',
      ...listed,
    ].join('\n'),
    link: '/cart',
  };
}
