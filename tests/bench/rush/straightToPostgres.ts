/** What PostgreSQL alone can do: the statements of each confirmation, recorded and then sent again. */
import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { cartSource } from '../../../server/orders/cartSource';
import { placeOrder } from '../../../server/orders/placeOrder';
import { PLANNER_SETTINGS } from '../../../server/platform/database/Database';
import { POOL_SIZE } from '../../../server/platform/database/openServer';
import { timed } from '../../support/bench';

type Recording = { orderNumber: string; statements: pg.QueryConfig[] };

/** The rows stay as text, as reading them is the gateway's work. */
const UNPARSED = { getTypeParser: () => (text: string) => text };

/** Confirms every pharmacy's cart, and gives the milliseconds that it took. */
export async function confirmStraight(connectionString: string, kunnrs: string[]) {
  const onConnect = (client) => client.query(PLANNER_SETTINGS);
  const pool = new pg.Pool({ connectionString, max: POOL_SIZE, onConnect, pipeline: true });
  // `end` resolves before the connections close, so dropping the database can still reach them.
  pool.on('error', () => undefined);
  const recordings: Recording[] = [];
  for (const kunnr of kunnrs) recordings.push(await record(pool, kunnr));
  const time = await timed(() => Promise.all(recordings.map((one) => replay(pool, one))));
  await pool.end();
  return time;
}

async function record(pool: pg.Pool, kunnr: string): Promise<Recording> {
  const statements: pg.QueryConfig[] = [];
  const client = await pool.connect();
  function query({ text, name, ...config }, values: unknown[]) {
    statements.push({ text, name, values, types: UNPARSED });
    // The order's own `commit` is recorded, and a rollback is sent in its place.
    return client.query(text === 'commit' ? 'rollback' : { text, name, ...config }, values);
  }
  const db = drizzle({ client: { query }, casing: 'snake_case' });
  const request = { kunnr, partnerKey: null, pickUpInStore: false, now: new Date() };
  const { orderNumber } = await placeOrder(
    db,
    { ...request, idempotencyKey: 'straight' },
    cartSource(),
  );
  client.release();
  return { orderNumber, statements };
}

async function replay(pool: pg.Pool, { orderNumber, statements }: Recording) {
  const client = await pool.connect();
  const recorded = new RegExp(`\\b${orderNumber}\\b`, 'g');
  let given = orderNumber;
  const renumbered = (value: unknown) =>
    ['string', 'number'].includes(typeof value) ? String(value).replace(recorded, given) : value;
  for (const statement of statements) {
    const { rows } = await client.query({
      ...statement,
      values: statement.values!.map(renumbered),
    });
    if (statement.text.startsWith('insert into "orders"'))
      given = String(JSON.parse(rows[0].stored).id);
  }
  client.release();
}
