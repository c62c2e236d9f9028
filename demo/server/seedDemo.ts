import { sql } from 'drizzle-orm';
import { hashPassword } from '../../server/accounts/hashing';
import { centres, partners, pharmacies, staff, users } from '../../server/accounts/tables';
import { addProducts } from '../../server/catalogue/addProducts';
import { lastPublishedId } from '../../server/catalogue/published';
import { productImages, products } from '../../server/catalogue/tables';
import { openingBalance, postEntries } from '../../server/ledger/entries';
import { pharmaciesMayChange } from '../../server/orders/changeRoutes';
import type { Db } from '../../server/platform/database/Database';
import { insertMany } from '../../server/platform/database/sql';
import type { Gateway } from '../../server/platform/Gateway';
import { companyName, holdsDemoData } from '../../server/platform/settings';
import { SetupError } from '../../server/platform/SetupError';
import { addDays, dayAt, momentOf } from '../../server/platform/time';
import { CENTRES, DEMO_PASSWORD, PARTNERS, PHARMACIES, STAFF, USERS } from '../data/accounts';
import { boxImage } from '../data/boxImage';
import { demoProducts } from '../data/products';
import { seedContent } from './seedContent';
import { seedHistory } from './seedHistory';

/** Fills an empty database with the made-up data, once. */
export async function seedDemo(gateway: Gateway): Promise<void> {
  const { database, now } = gateway;
  await database.withLock('demo', async (db) => {
    if (await holdsDemoData.read(db)) return seedStaff(db);
    // The demo's password is public, so its accounts must never join real ones.
    if ((await db.$count(pharmacies)) + (await db.$count(products)) > 0) {
      throw new SetupError(`--demo cannot use ${database.label}, which holds real data.`);
    }
    const passwordHash = await hashPassword(DEMO_PASSWORD);
    await db.transaction(async (tx) => {
      await seedAccounts(tx, passwordHash, dayAt(now()));
      await seedStaff(tx);
      await seedCatalogue(tx, dayAt(now()));
      await seedContent(tx, now());
      await seedHistory(tx, gateway);
      await pharmaciesMayChange.write(tx, true);
      await companyName.write(tx, 'Droguería Botica');
      await holdsDemoData.write(tx, true);
    });
    await db.execute(sql`analyze`);
  });
}

async function seedAccounts(tx: Db, passwordHash: string, today: string): Promise<void> {
  const people = USERS.map((user, index) => ({
    ...user,
    idDocument: `9900000${index}`,
    phoneNumber: `110000000${index}`,
    lastname: 'Demo',
    email: `${user.username}@example.com`,
    passwordHash,
  }));
  const opened = momentOf(addDays(today, -200));
  const balances = PHARMACIES.flatMap(({ kunnr, openingDebt }) =>
    openingDebt ? [openingBalance(kunnr, openingDebt, opened)] : [],
  );
  await insertMany(tx, centres, CENTRES);
  await insertMany(tx, pharmacies, PHARMACIES);
  await insertMany(tx, users, people);
  await insertMany(tx, partners, PARTNERS);
  await postEntries(tx, balances);
}

/** A demo that an earlier release made has none. */
async function seedStaff(db: Db): Promise<void> {
  if ((await db.$count(staff)) > 0) return;
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const members = STAFF.map((member) => ({
    ...member,
    email: `${member.username}@example.com`,
    passwordHash,
  }));
  await insertMany(db, staff, members);
}

async function seedCatalogue(tx: Db, today: string): Promise<void> {
  const added = demoProducts(today);
  const images = added
    .filter(({ product }) => product.offerTiers || product.isNew || !product.isMedicinal)
    .map(({ product }) => ({
      productId: product.id,
      position: 1,
      contentType: 'image/svg+xml',
      base64: Buffer.from(boxImage(product)).toString('base64'),
    }));
  await addProducts(tx, added);
  await insertMany(tx, productImages, images);
  await lastPublishedId.write(tx, Math.max(...added.map(({ product }) => product.id)));
}
