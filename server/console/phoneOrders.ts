/** Staff order for a customer, through the same pricing, stock and credit as the pharmacy's own orders. */
import { isDeepStrictEqual } from 'node:util';
import type { InputOf } from '../../src/core/contract/endpoint';
import {
  placeForCustomer,
  quoteForCustomer,
  readPastedOrder,
  searchForCustomer,
  type Quote,
} from '../../src/core/contract/operator/phoneOrders';
import { FILE_ORDER, type OrderResult } from '../../src/core/contract/orders';
import { toPesos } from '../../src/core/rules/money';
import { fitQuantity } from '../../src/core/rules/quantity';
import type { Pharmacy } from '../accounts/caller';
import { nextCutoffs } from '../accounts/cutoffs';
import { findPharmacy } from '../accounts/pharmacies';
import { productRows } from '../catalogue/productRows';
import type { Viewer } from '../catalogue/Viewer';
import { oneProduct, productsOfCodes } from '../catalogue/productsOfCodes';
import { search } from '../catalogue/search/search';
import type { StockedProduct } from '../catalogue/toProductRow';
import { standingOf } from '../ledger/standing';
import { ADJUSTMENT_NOTES, SHORTAGE_NOTES } from '../orderFiles/judgeLine';
import { toResultLine } from '../orders/orderResult';
import { totalsOfLines } from '../orders/OrderState';
import { creditRefusal, placeOrder, type OrderSource } from '../orders/placeOrder';
import { supplyLine, type SuppliedLine } from '../orders/supplyLine';
import { currentActor } from '../platform/actor';
import type { Db } from '../platform/database/Database';
import { idempotencyKeyOf } from '../platform/http/idempotencyKey';
import { route, type Route } from '../platform/http/route';
import { conflict } from '../platform/Refusal';
import { say } from '../platform/say';
import { groupBy, sumOf } from '../platform/sums';
import { versionOf } from '../platform/versions';
import { readPasted } from './readPasted';

type Given = InputOf<typeof quoteForCustomer>['lines'];
type Wanted = StockedProduct & { valeNumber?: string };

export const phoneOrderRoutes: Route[] = [
  route(searchForCustomer, async ({ db, input: { kunnr, searchText }, now }) =>
    search(db, { pharmacy: await findPharmacy(db, kunnr), now }, { searchText }),
  ),

  route(readPastedOrder, readPasted),

  route(quoteForCustomer, async ({ db, input, now }) => {
    const pharmacy = await findPharmacy(db, input.kunnr);
    const wanted = await wantedLines(db, { pharmacy, now }, input.lines);
    const supplied = supply(wanted, pharmacy);
    const { total } = totalsOfLines(supplied);
    const credit = await standingOf(db, pharmacy, now);
    const [cutoff] = await nextCutoffs(db, pharmacy.centreId, now);
    return {
      lines: wanted.map((product) => quoteLine(product, pharmacy)),
      total: toPesos(total),
      freeCredit: toPesos(credit.free),
      cutoffAt: cutoff?.at.toISOString() ?? null,
      refusal: creditRefusal(credit, total)?.message ?? null,
      version: versionOfLines(supplied),
    };
  }),

  route(placeForCustomer, async ({ db, input, now, request, operator }) => {
    const pharmacy = await findPharmacy(db, input.kunnr);
    const { name: username } = currentActor();
    const key = idempotencyKeyOf(request) ?? input.reference;
    const named = await wantedLines(db, { pharmacy, now }, input.lines);
    const order = {
      kunnr: pharmacy.kunnr,
      takenBy: { username, name: operator.member?.name ?? username },
      partnerKey: null,
      // Apart from the pharmacy's own keys.
      idempotencyKey: key && `operator ${key}`,
      pickUpInStore: input.pickUpInStore ?? false,
      note: input.note,
      vales: named.flatMap(({ id, valeNumber }) =>
        valeNumber ? { idProduct: id, number: valeNumber } : [],
      ),
      now,
    };
    return checkIsAsAsked(await placeOrder(db, order, phoneSource(input)), named);
  }),
];

/** A key that comes back with other lines finds its first order, which must not pass for this one. */
function checkIsAsAsked(placed: OrderResult, wanted: readonly Wanted[]): OrderResult {
  const asked = wanted.map(({ id, cartUnits }) => [id, cartUnits]);
  const stored = placed.lines.map(({ idProduct, ordered }) => [idProduct, ordered]);
  if (isDeepStrictEqual(asked, stored)) return placed;
  const english = `That key or reference made order ${placed.orderNumber}, which has other lines.`;
  throw conflict(
    say(
      english,
      `Tu intento anterior hizo el pedido N.º ${placed.orderNumber}, que ahora tiene otras cantidades. Revisalo antes de repetirlo.`,
    ),
    'key_reused',
  );
}

function phoneSource({ lines, version }: InputOf<typeof placeForCustomer>): OrderSource {
  return {
    // ERPs know only the cart's type and a list's, and the cart's would outdate the pharmacy's cart.
    typeOrder: FILE_ORDER,
    isReviewed: true,
    async lines(tx, viewer) {
      const wanted = await wantedLines(tx, viewer, lines);
      if (version === undefined || version === versionOfLines(supply(wanted, viewer.pharmacy)))
        return wanted;
      throw conflict(
        say(
          'Prices or stock changed since the quote.',
          'Cambiaron los precios o el stock. Revisá el pedido y confirmalo de nuevo.',
        ),
        'stale_version',
      );
    },
  };
}

/** Priced rows, one for each product, with the wanted quantity as `cartUnits`. */
async function wantedLines(db: Db, viewer: Viewer, given: Given): Promise<Wanted[]> {
  const productsOf = await productsOfCodes(
    db,
    given.map(({ code }) => code),
  );
  const byProduct = groupBy(given, ({ code }) => oneProduct(code, productsOf(code)));
  return (await productRows(db, viewer, [...byProduct.keys()])).map((product) => {
    const own = byProduct.get(Number(product.id)) ?? [];
    const valeNumber = own.find((line) => line.valeNumber)?.valeNumber;
    return { ...product, cartUnits: sumOf(own, ({ quantity }) => quantity), valeNumber };
  });
}

function supply(wanted: readonly Wanted[], pharmacy: Pharmacy): SuppliedLine[] {
  return wanted.map((product) => supplyLine(product, product.stock, pharmacy));
}

function versionOfLines(lines: readonly SuppliedLine[]): string {
  return versionOf(
    lines.map(({ productId, confirmed, net, tax }) => [productId, confirmed, net, tax]),
  );
}

function quoteLine(product: Wanted, pharmacy: Pharmacy): Quote['lines'][number] {
  const line = supplyLine(product, product.stock, pharmacy);
  const { adjusted } = fitQuantity(product.cartUnits, product);
  const note =
    line.reason === 'limit' && adjusted
      ? ADJUSTMENT_NOTES[adjusted](product)
      : (product.retirement ?? (line.reason && SHORTAGE_NOTES[line.reason]));
  return { ...toResultLine(line), needsVale: product.solicitarVale, note };
}
