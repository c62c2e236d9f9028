import type { WantedLine } from '../../src/core/contract/addMany';
import {
  getFreeCredit,
  getMissingSummary,
  getReminders,
  listMissing,
  sendMissing,
  setMissingQuantity,
} from '../../src/core/contract/cartExtras';
import type { InputOf } from '../../src/core/contract/endpoint';
import { orderOffer } from '../../src/core/contract/offers';
import { toPesos } from '../../src/core/rules/money';
import { canReach } from '../../src/core/rules/quantity';
import { findOffer } from '../catalogue/offers/findOffer';
import { creditOf } from '../ledger/credit';
import type { UserContext } from '../platform/http/route';
import { route, type Route } from '../platform/http/route';
import { pagedList } from '../platform/lists';
import { conflict } from '../platform/Refusal';
import { addOnce } from './addOnce';
import { chooseQuantity, missingItems, sendMissingToCart, summarise } from './missing';
import { namedListRoutes } from './namedLists';
import { readCart } from './readCart';

export const cartExtraRoutes: Route[] = [
  ...namedListRoutes,

  route(getReminders, async ({ db, caller: { pharmacy, impersonator }, input, now }) => {
    const { reminders } = await readCart(db, { pharmacy, now }, { isReadOnly: !!impersonator });
    return pagedList(reminders, input.pageSetting);
  }),

  route(listMissing, async ({ db, caller: { pharmacy }, input, now }) =>
    pagedList(await missingItems(db, { pharmacy, now }), input.pageSetting),
  ),

  route(getMissingSummary, async ({ db, caller: { pharmacy }, now }) =>
    summarise(await missingItems(db, { pharmacy, now })),
  ),

  route(setMissingQuantity, async ({ db, caller: { pharmacy }, input, now }) => {
    await chooseQuantity(db, { pharmacy, now }, input.idProduct, input.quantity);
    return summarise(await missingItems(db, { pharmacy, now }));
  }),

  route(sendMissing, ({ db, caller: { pharmacy }, now }) =>
    sendMissingToCart(db, { pharmacy, now }),
  ),

  route(orderOffer, (context) => addOnce(context, (tx) => offerLines({ ...context, db: tx }))),

  route(getFreeCredit, async ({ db, caller }) => ({
    freeCredit: toPesos((await creditOf(db, caller.pharmacy)).free),
  })),
];

async function offerLines({
  db,
  caller: { pharmacy },
  input,
  now,
}: UserContext<InputOf<typeof orderOffer>>): Promise<WantedLine[]> {
  const offer = await findOffer(db, { pharmacy, now }, input.id);
  const { id, productName, offerMinimum, cartUnits } = offer;
  if (input.quantity === undefined && !canReach(offerMinimum, offer)) {
    throw conflict(`Tu límite de compra de ${productName} no alcanza para la oferta.`, 'at_limit');
  }
  const quantity = input.quantity ?? offerMinimum - cartUnits;
  return quantity > 0 ? [{ code: id, quantity }] : [];
}
