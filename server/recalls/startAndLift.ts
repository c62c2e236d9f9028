import { and, eq, isNull, sql } from 'drizzle-orm';
import type { InputOf } from '../../src/core/contract/endpoint';
import type { startRecall } from '../../src/core/contract/operator/recalls';
import { printedBarcode } from '../../src/core/rules/codes';
import { productsOfCodes } from '../catalogue/productsOfCodes';
import { products } from '../catalogue/tables';
import { fullName } from '../catalogue/toProductRow';
import { lockRecalls } from '../deliveries/checkRecalls';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import { toId } from '../platform/listFilters';
import { invalid, notFound } from '../platform/Refusal';
import { say } from '../platform/say';
import { factsOf, recallLifted, recallStarted, recallWithdrawn } from './events';
import { oweMail } from './mail';
import { notifyRecipients } from './notifyRecipients';
import { recallMails, recallRecipients, recalls, type Recall } from './tables';

export function start(
  db: Db,
  input: InputOf<typeof startRecall>,
  now: Date,
): Promise<{ recall: Recall; repeated: boolean }> {
  const lot = input.lot.trim();
  if (!lot) throw invalid(say('Give the lot to recall.', 'Escribí el lote.'));
  return db.transaction(async (tx) => {
    const product = await productOf(tx, input.code);
    await lockRecalls(tx, 'alone');
    const active = await activeRecall(tx, product.productId, lot);
    const fields = { ...product, lot, reason: input.reason?.trim() || null, startedAt: now };
    const recall = active ?? only(await tx.insert(recalls).values(fields).returning());
    if (!active)
      await recallStarted.publish(tx, {
        kunnr: null,
        now,
        data: factsOf(recall),
        after: { product: recall.productName, lot },
      });
    await notifyRecipients(tx, recall, now);
    return { recall, repeated: !!active };
  });
}

export async function activeRecall(
  db: Db,
  productId: number,
  lot: string,
): Promise<Recall | undefined> {
  const isLot = and(eq(recalls.productId, productId), sql`upper(${recalls.lot}) = upper(${lot})`);
  const [active] = await db
    .select()
    .from(recalls)
    .where(and(isLot, isNull(recalls.liftedAt)));
  return active;
}

export async function productOf(
  tx: Db,
  code: string,
): Promise<Pick<Recall, 'productId' | 'productName' | 'lab' | 'barcode'>> {
  const ids = (await productsOfCodes(tx, [code]))(code);
  if (ids.length > 1) {
    throw invalid(
      say(
        `Several products have the code ${code}. Recall each by its id: ${ids.join(', ')}.`,
        `Varios productos tienen el código ${code}. Retirá cada uno por su número: ${ids.join(', ')}.`,
      ),
      'ambiguous_code',
    );
  }
  const [product] = await tx
    .select()
    .from(products)
    .where(eq(products.id, ids[0] ?? 0));
  if (!product)
    throw invalid(
      say(`No product has the code ${code}.`, `Ningún producto tiene el código ${code}.`),
      'unknown_code',
    );
  const { id: productId, lab, gtin } = product;
  return { productId, productName: fullName(product), lab, barcode: gtin && printedBarcode(gtin) };
}

/** Lifting it again changes nothing. */
export function lift(db: Db, recallNumber: string, now: Date): Promise<Recall> {
  return db.transaction(async (tx) => {
    await lockRecalls(tx, 'alone');
    const recall = await findRecall(tx, recallNumber);
    if (recall.liftedAt) return recall;
    const [recallId, data] = [recall.id, factsOf(recall)];
    await tx.update(recalls).set({ liftedAt: now }).where(eq(recalls.id, recallId));
    await tx
      .delete(recallMails)
      .where(and(eq(recallMails.recallId, recallId), isNull(recallMails.sentAt)));
    await recallLifted.publish(tx, {
      kunnr: null,
      now,
      data,
      before: { product: recall.productName, lot: recall.lot },
    });
    const told = await tx
      .select()
      .from(recallRecipients)
      .where(eq(recallRecipients.recallId, recallId));
    for (const { kunnr } of told) {
      await recallWithdrawn.publish(tx, { kunnr, now, data });
      await oweMail(tx, { recallId, kunnr, units: null }, now);
    }
    return { ...recall, liftedAt: now };
  });
}

export async function findRecall(db: Db, recallNumber: string): Promise<Recall> {
  const [recall] = await db
    .select()
    .from(recalls)
    .where(eq(recalls.id, toId(recallNumber)));
  if (recall) return recall;
  throw notFound(
    say(
      `There is no recall ${recallNumber}. "botica recalls list" shows them all.`,
      `No existe el retiro N.º ${recallNumber}.`,
    ),
  );
}
