import { and, eq, type SQL } from 'drizzle-orm';
import {
  addNamedList,
  getNamedList,
  getNamedLists,
  removeNamedList,
  saveNamedList,
  type NamedList,
} from '../../src/core/contract/cartExtras';
import { type Pharmacy } from '../accounts/caller';
import { lockPharmacy } from '../accounts/pharmacies';
import type { Viewer } from '../catalogue/Viewer';
import { productRows } from '../catalogue/productRows';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import { route, type Route } from '../platform/http/route';
import { readText } from '../platform/imports/cells';
import { wholeList } from '../platform/lists';
import { conflict, invalid, notFound } from '../platform/Refusal';
import { sumOf } from '../platform/sums';
import { addOnce } from './addOnce';
import { inAddTurn } from './addTurns';
import { readLines } from './contents';
import { namedLists } from './tables';

const MAX_LISTS = 100;
const GONE = 'Esa lista ya no existe.';

export const namedListRoutes: Route[] = [
  route(getNamedLists, async ({ db, caller: { pharmacy } }) => {
    const rows = await db.select().from(namedLists).where(eq(namedLists.kunnr, pharmacy.kunnr));
    const rowList = rows
      .map(toNamedList)
      .sort((one, other) => one.name.localeCompare(other.name, 'es'));
    return wholeList(rowList);
  }),

  route(saveNamedList, ({ db, caller: { pharmacy }, input, now }) =>
    saveCart(db, { pharmacy, now }, readText(input.name)),
  ),

  route(getNamedList, async ({ db, caller: { pharmacy }, input, now }) => {
    const { items } = await findList(db, pharmacy, input.id);
    const quantities = new Map(items.map(({ code, quantity }) => [code, quantity]));
    const found = await productRows(db, { pharmacy, now }, [...quantities.keys()].map(Number));
    const rowList = found.map((product) => ({
      product,
      quantity: quantities.get(product.id) ?? 0,
    }));
    return wholeList(rowList);
  }),

  route(addNamedList, (context) =>
    inAddTurn(context.db, () =>
      addOnce(
        context,
        async (tx) => (await findList(tx, context.caller.pharmacy, context.input.id)).items,
      ),
    ),
  ),

  route(removeNamedList, async ({ db, caller: { pharmacy }, input }) => {
    const removed = await db
      .delete(namedLists)
      .where(isList(pharmacy, input.id))
      .returning({ id: namedLists.id });
    if (removed.length === 0) throw notFound(GONE);
    return {};
  }),
];

function saveCart(db: Db, viewer: Viewer, name: string): Promise<NamedList> {
  const { kunnr } = viewer.pharmacy;
  if (name === '') throw invalid('Escribí un nombre para la lista.');
  return db.transaction(async (tx) => {
    await lockPharmacy(tx, kunnr);
    const items = (await readLines(tx, viewer))
      .reverse()
      .map((line) => ({ code: line.id, quantity: line.cartUnits }));
    if (items.length === 0) throw conflict('No hay productos en el carrito', 'empty_cart');
    const set = { items, savedAt: viewer.now };
    const saved = await tx
      .insert(namedLists)
      .values({ kunnr, name, ...set })
      .onConflictDoUpdate({ target: [namedLists.kunnr, namedLists.name], set })
      .returning();
    if ((await tx.$count(namedLists, eq(namedLists.kunnr, kunnr))) > MAX_LISTS) {
      throw invalid(`Podés guardar hasta ${MAX_LISTS} listas. Borrá alguna.`);
    }
    return toNamedList(only(saved));
  });
}

async function findList(
  db: Db,
  pharmacy: Pharmacy,
  id: number,
): Promise<typeof namedLists.$inferSelect> {
  const [saved] = await db.select().from(namedLists).where(isList(pharmacy, id));
  if (!saved) throw notFound(GONE);
  return saved;
}

function isList({ kunnr }: Pharmacy, id: number): SQL | undefined {
  return and(eq(namedLists.kunnr, kunnr), eq(namedLists.id, id));
}

function toNamedList({ id, name, items, savedAt }: typeof namedLists.$inferSelect): NamedList {
  const totalUnits = sumOf(items, (item) => item.quantity);
  return { id, name, totalProducts: items.length, totalUnits, savedAt: savedAt.toISOString() };
}
