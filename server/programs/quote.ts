/** What an order would get now, by the rules that place one, with nothing locked or reserved. */
import type { InputOf, OutputOf } from '../../src/core/contract/endpoint';
import type { Product } from '../../src/core/contract/product';
import type { QuotedLine, quoteLines } from '../../src/core/contract/programOrders';
import { toPesos } from '../../src/core/rules/money';
import { priceLine } from '../../src/core/rules/price';
import { canReach } from '../../src/core/rules/quantity';
import { nextCutoffs } from '../accounts/cutoffs';
import { standingOf } from '../ledger/standing';
import { whyApprovalNow } from '../orders/limits';
import { totalsOfLines } from '../orders/OrderState';
import { creditRefusal } from '../orders/placeOrder';
import { supplyLine, type SuppliedLine } from '../orders/supplyLine';
import type { UserContext } from '../platform/http/route';
import {
  createAllocator,
  faultOf,
  IN_FULL,
  productIdOf,
  productsOf,
  wantedOf,
  type Products,
  type Why,
} from './askedLines';
import { matchAsked } from './matchAsked';
import { whyShort, withStandIns } from './shortages';
import type { MatchedLine } from './tables';

type Quote = OutputOf<typeof quoteLines>;

export async function quote(context: UserContext<InputOf<typeof quoteLines>>): Promise<Quote> {
  const {
    db,
    caller: { pharmacy },
    input,
    now,
  } = context;
  const viewer = { pharmacy, now };
  const asked = await matchAsked(db, pharmacy, input.lines);
  const products = await productsOf(db, viewer, asked);
  const supplied = wantedOf(products).map((one) => supplyLine(one, one.stock, pharmacy));
  const { total } = totalsOfLines(supplied);
  const lines = answerEach(asked, products, supplied);
  const [cutoff] = await nextCutoffs(db, pharmacy.centreId, now);
  return {
    kunnr: pharmacy.kunnr,
    lines: await withStandIns(db, viewer, lines, (line) => line.quantity - line.available),
    total: toPesos(total),
    cutoffDate: cutoff?.at.toISOString() ?? null,
    obstacle: await obstacleTo(context, total),
  };
}

function answerEach(
  asked: readonly MatchedLine[],
  products: Products,
  supplied: readonly SuppliedLine[],
): QuotedLine[] {
  const supplyOf = new Map(supplied.map((line) => [line.productId, line]));
  const allocate = createAllocator();
  return asked.map((line) => {
    const [id = 0, other] = line.productIds;
    const product = other ? undefined : products.get(id);
    const supply = supplyOf.get(productIdOf(line) ?? 0);
    if (!supply) return toQuoted(line, product, 0, faultOf(line, products));
    const available = allocate(line)(supply.confirmed);
    const reason = available < line.quantity && supply.reason;
    return toQuoted(line, product, available, reason ? whyShort(reason, product) : IN_FULL);
  });
}

function toQuoted(
  { code, quantity }: MatchedLine,
  product: Product | undefined,
  available: number,
  { reason, message, candidates }: Why,
): QuotedLine {
  // A price of zero would win any comparison between distributors.
  const onSale = product?.noComercializa ? undefined : product;
  return {
    code,
    quantity,
    available,
    reason,
    message,
    candidates,
    idProduct: product?.id ?? null,
    productName: product?.productName ?? null,
    barcode: product?.barcode ?? null,
    unitPrice: onSale ? unitPriceAt(onSale, onSale.cartUnits) : null,
    taxRate: onSale?.tax ?? null,
    pvp: onSale?.pvp ?? null,
    offer: onSale ? offerOf(onSale) : null,
    minOrder: onSale?.minOrder ?? null,
    packSize: onSale?.paq ?? null,
    needsVale: onSale?.solicitarVale ?? false,
  };
}

function unitPriceAt(product: Product, units: number): number {
  return toPesos(priceLine(product, units).unitPrice);
}

function offerOf(product: Product): QuotedLine['offer'] {
  const tiers = product.offerValues
    .filter(({ minimum }) => canReach(minimum, product))
    .map((tier) => ({ ...tier, unitPrice: unitPriceAt(product, tier.minimum) }));
  return tiers.length > 0 ? { endsOn: product.offerDueDate, tiers } : null;
}

/** In the order in which placing checks them. They tell of credit, so only a buyer hears them. */
async function obstacleTo(
  { db, caller, now }: UserContext,
  total: number,
): Promise<Quote['obstacle']> {
  if (!caller.permissions.includes('comprar:Generar')) return null;
  const cause = await whyApprovalNow(db, caller, total, now);
  const refusal = creditRefusal(await standingOf(db, caller.pharmacy, now), cause ? 0 : total);
  if (refusal) return { code: refusal.code, message: refusal.message };
  return cause ? { code: 'needs_approval', message: cause } : null;
}
