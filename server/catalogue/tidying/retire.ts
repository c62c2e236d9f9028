import { eq, inArray } from 'drizzle-orm';
import type { InputOf } from '../../../src/core/contract/endpoint';
import { setRetirement } from '../../../src/core/contract/operator/products';
import type { Db } from '../../platform/database/Database';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { productOfCode } from '../editing/listedProduct';
import { productEdited } from '../events';
import { lockStock } from '../stock';
import { products, productSearch } from '../tables';
import { fullName } from '../toProductRow';

type Stored = typeof products.$inferSelect;

export async function retire(
  tx: Db,
  wanted: InputOf<typeof setRetirement>,
  now: Date,
): Promise<Stored> {
  const { isRetired } = wanted;
  const stored = await productOfCode(tx, wanted.code);
  const successor = wanted.successor ? await productOfCode(tx, wanted.successor) : undefined;
  if (successor) checkSuccessor(stored, successor, isRetired);
  const successorId = successor?.id ?? null;
  if (stored.isRetired === isRetired && stored.successorId === successorId) return stored;

  // Whoever orders an older product is told of the one that is on sale now.
  const older = successor
    ? await tx.select({ id: products.id }).from(products).where(eq(products.successorId, stored.id))
    : [];
  const ids = [stored.id, ...older.map(({ id }) => id)];
  await lockStock(tx, null, ids);
  await tx.update(products).set({ isRetired, successorId }).where(inArray(products.id, ids));
  await tx.update(productSearch).set({ isRetired }).where(eq(productSearch.productId, stored.id));
  await productEdited.publish(tx, {
    kunnr: null,
    now,
    data: { productId: stored.id, name: fullName(stored) },
    before: {
      isRetired: stored.isRetired,
      successor: stored.successorId && String(stored.successorId),
    },
    after: { isRetired, successor: successorId && String(successorId) },
  });
  return { ...stored, isRetired, successorId };
}

function checkSuccessor(product: Stored, successor: Stored, isRetired: boolean): void {
  if (!isRetired)
    throw invalid(
      say(
        'Only a retired product has a successor.',
        'Solo un producto discontinuado tiene reemplazo.',
      ),
    );
  if (successor.id === product.id)
    throw invalid(
      say(
        'A product cannot be its own successor.',
        'Un producto no puede reemplazarse a sí mismo.',
      ),
    );
  if (successor.isRetired) {
    const name = fullName(successor);
    throw invalid(say(`${name} is retired too.`, `${name} también está discontinuado.`));
  }
}
