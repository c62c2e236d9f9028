import type { FilledCart, WantedLine } from '../../src/core/contract/addMany';
import type { Db } from '../platform/database/Database';
import { doOnce } from '../platform/http/doOnce';
import type { UserContext } from '../platform/http/route';
import { addLines } from './addLines';
import { readCart } from './readCart';

/** Adds lines for a call that takes a key. A repeat gets their first outcomes, with the cart as it is now. */
export async function addOnce(
  context: UserContext,
  itemsOf: (tx: Db) => Promise<readonly WantedLine[]> | readonly WantedLine[],
): Promise<FilledCart> {
  const { db, caller, now } = context;
  const viewer = { pharmacy: caller.pharmacy, now };
  let filled: FilledCart | undefined;
  const lines = await doOnce(context, caller.pharmacy.kunnr, async (tx) => {
    filled = await addLines(tx, viewer, await itemsOf(tx));
    return filled.lines;
  });
  return filled ?? { ...(await readCart(db, viewer, { isReadOnly: false })), lines };
}
