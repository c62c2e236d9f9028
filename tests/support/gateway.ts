import { eq } from 'drizzle-orm';
import { afterAll, afterEach } from 'vitest';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { hashPassword } from '../../server/accounts/passwords';
import { pharmacies, users } from '../../server/accounts/tables';
import { openApp } from '../../server/app';
import { addProducts } from '../../server/catalogue/addProducts';
import { lastPublishedId } from '../../server/catalogue/published';
import { products } from '../../server/catalogue/tables';
import { readConfig } from '../../server/platform/config';
import { clientOf, signInThrough, type Transport } from './client';
import { copyDatabase, type Contents } from './templates';

/** The real gateway, in this process, on a database of this test file's own. */
export async function openTestGateway(
  contents: Contents = 'demo',
  env: Record<string, string> = {},
) {
  const database = await copyDatabase(contents);
  const flags = { data: database.dataDir, demo: contents === 'demo' };
  let shift = 0;
  const { http, gateway } = await openApp(readConfig(flags, { ...database.env, ...env }), {
    now: () => new Date(Date.now() + shift),
  });
  afterEach(() => void (shift = 0));
  afterAll(() => http.close().then(database.remove));

  const { db } = gateway;
  const transport: Transport = async (request) => {
    const reply = await http.inject(request);
    return { status: reply.statusCode, body: reply.rawPayload };
  };
  const signIn = (username: string, password?: string) =>
    signInThrough(transport, username, password);
  let pharmacyCount = 0;

  return {
    http,
    gateway,
    db,
    signIn,
    withToken: (token?: string) => clientOf(transport, token),
    anonymous: clientOf(transport),
    operator: clientOf(transport, gateway.localKey),

    /** Moves the gateway's clock, until the test ends. */
    advance: (milliseconds: number) => void (shift += milliseconds),
    setClock: (moment: string) => void (shift = Date.parse(moment) - Date.now()),

    /** A product at $1.000 with 100 in stock, unless told otherwise. Resolves to its id. */
    async addProduct(fields: Partial<typeof products.$inferInsert> = {}) {
      const id = (await lastPublishedId.read(db)) + 1;
      const product = { name: `PRUEBA ${id}`, pvp: 100_000, stock: 100, ...fields, id };
      const codes = product.gtin ? [{ scheme: 'gtin', code: product.gtin }] : [];
      await addProducts(db, [{ product, codes }]);
      await lastPublishedId.write(db, id);
      return String(id);
    },

    async changeProduct(id: string, fields: Partial<typeof products.$inferInsert>) {
      await db
        .update(products)
        .set(fields)
        .where(eq(products.id, Number(id)));
    },

    async stockOf(id: string) {
      const [row] = await db
        .select()
        .from(products)
        .where(eq(products.id, Number(id)));
      return row?.stock;
    },

    /** The signed-in owner of a new pharmacy with no history, no discount and $10 million of credit. */
    async addBuyer(fields: Partial<typeof pharmacies.$inferInsert> = {}) {
      const kunnr = String(900_000 + ++pharmacyCount).padStart(10, '0');
      const centreId = contents === 'demo' ? 'CABA' : null;
      const pharmacy = { name: 'Farmacia de Prueba', centreId, creditLimit: 1_000_000_000 };
      await db.insert(pharmacies).values({ ...pharmacy, ...fields, kunnr });
      await db.insert(users).values({
        kunnr,
        username: kunnr,
        passwordHash: await hashPassword(DEMO_PASSWORD),
        firstname: 'Titular',
        lastname: 'Prueba',
        role: 'Titular',
      });
      return { ...(await signIn(kunnr)), kunnr, username: kunnr };
    },
  };
}
