/** A made-up year of a distributor's records, written straight to a database. Orders have no lines. */
import { sql } from 'drizzle-orm';
import type { Db } from '../../server/platform/database/Database';

/** Two orders on each of 300 days. The last is open, and the one before is being prepared. */
export const ORDERS_EACH = 600;

export const kunnrAt = (place: number) => String(place).padStart(10, '0');

export async function addYearOfTrade(db: Db, customers: number, productId: string) {
  const statements = [
    `insert into pharmacies (kunnr, name, credit_limit, disabled)
      select lpad(n::text, 10, '0'), 'Farmacia ' || md5(n::text), case when n % 30 = 0 then 1 else 1e12 end, n % 40 = 0
      from generate_series(1, ${customers}) as n`,
    `insert into users (kunnr, username, firstname, lastname, role) select kunnr, kunnr, 'Titular', 'Prueba', 'Titular' from pharmacies`,
    `create table made as
      select row_number() over (order by turn, kunnr) as id, kunnr, users.id as user_id, ${ORDERS_EACH} - turn as age,
        date_trunc('hour', now()) - (${ORDERS_EACH} - turn) * interval '14.6 hours' as at
      from generate_series(1, ${ORDERS_EACH}) as turn, users`,
    `insert into deliveries (id, kunnr, pick_up_in_store, cutoff_at, status, total_units, total)
      select 5000000 + id, kunnr, false, at, case age when 1 then 'preparing' when 2 then 'dispatched' else 'delivered' end, 9, 90000
      from made where age > 0`,
    `insert into orders (id, kunnr, user_id, type_order, pick_up_in_store, created_at, cutoff_at, total_products, total_units, total,
        status, is_held, billing, is_billed, delivery_id, is_sequenced)
      select 1000000 + id, kunnr, user_id, 1, false, at, at + interval '1 day', 3, 9, 90000,
        case age when 0 then 'open' when 1 then 'closed' when 2 then 'shipped' else case when id % 97 = 0 then 'cancelled' else 'delivered' end end,
        age = 0 and kunnr::int % 40 = 0, case when age > 0 then 'erp' end, age > 1, case when age > 0 then 5000000 + id end, true
      from made`,
    `insert into ledger_entries (id, kunnr, kind, document_number, amount, posted_at, due_on)
      select id, kunnr, 'invoice', 'A 0001-' || lpad(id::text, 8, '0'), 90000, at, at::date + 30 from made where age > 1`,
    `insert into open_items select id, kunnr, 90000, at::date + 30 from made where age between 2 and 60`,
    `insert into invoices (id, kunnr, number, issuer, entry_id, issued_at, due_on, total_units, net, tax, total)
      select id, kunnr, document_number, 'erp', id, posted_at, due_on, 9, 90000, 0, 90000 from ledger_entries`,
    `insert into invoice_orders (invoice_id, order_id) select id, 1000000 + id from invoices`,
    `insert into sent_lots (kunnr, product_id, delivery_id, order_id, lot, units)
      select kunnr, ${productId}, 5000000 + id, 1000000 + id, 'L' || id / 50, 1 from made where age > 1`,
    `insert into returns (kunnr, user_id, type, status, created_at, total_units, expected_credit)
      select kunnr, user_id, 'missing', case when age < 8 then 'pending' else 'approved' end, at, 1, 10000 from made where id % 31 = 0 order by id`,
    `insert into notifications (kunnr, subject, created_at) select kunnr, 'Recibimos tu pedido', at from made order by id`,
    `insert into events (type, kunnr, data, actor, created_at, consumed)
      select case when id % 31 = 0 then 'order.changed' else 'order.placed' end, kunnr, jsonb_build_object('orderId', 1000000 + id),
        jsonb_build_object('kind', case when id % 31 = 0 then 'staff' else 'user' end, 'name', 'alguien'), at, true
      from made order by id`,
    `drop table made`,
  ];
  for (const statement of statements) await db.execute(sql.raw(statement));
}
