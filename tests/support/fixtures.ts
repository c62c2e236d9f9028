import { eq } from 'drizzle-orm';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { hashPassword } from '../../server/accounts/hashing';
import { pharmacies, users } from '../../server/accounts/tables';
import { addProducts } from '../../server/catalogue/addProducts';
import { lastPublishedId } from '../../server/catalogue/published';
import { products } from '../../server/catalogue/tables';
import type { Db } from '../../server/platform/database/Database';
import type { Role } from '../../src/core/rules/roles';

const passwordHash = hashPassword(DEMO_PASSWORD);

/** Products and pharmacies, written straight to a database. */
export function openFixtures(db: Db, centreId: string | null) {
  let pharmacyCount = 0;
  let userCount = 0;
  return {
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

    /** Another user of a pharmacy, invited by its owner. */
    async addUser(kunnr: string, role: Role) {
      const [owner] = await db.select().from(users).where(eq(users.username, kunnr));
      const username = `colega${++userCount}`;
      const person = {
        username,
        firstname: role,
        lastname: 'Prueba',
        role,
        parentUserId: owner.id,
      };
      const [{ id }] = await db
        .insert(users)
        .values({ ...person, kunnr, passwordHash: await passwordHash })
        .returning();
      return { id, username };
    },

    /** With no history, no discount and $10 million of credit. Its kunnr is its owner's user name. */
    async addPharmacy(fields: Partial<typeof pharmacies.$inferInsert> = {}) {
      const kunnr = fields.kunnr ?? String(900_000 + ++pharmacyCount).padStart(10, '0');
      const pharmacy = { name: 'Farmacia de Prueba', centreId, creditLimit: 1_000_000_000 };
      await db.insert(pharmacies).values({ ...pharmacy, ...fields, kunnr });
      await db.insert(users).values({
        kunnr,
        username: kunnr,
        passwordHash: await passwordHash,
        firstname: 'Titular',
        lastname: 'Prueba',
        role: 'Titular',
      });
      return kunnr;
    },
  };
}
