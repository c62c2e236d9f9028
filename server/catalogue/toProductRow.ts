import type { Product } from '../../src/core/contract/product';
import { getProductImage } from '../../src/core/contract/productDetail';
import { printedBarcode } from '../../src/core/rules/codes';
import { percentOf, toPesos } from '../../src/core/rules/money';
import { lastOfMonth } from '../platform/time';
import { ownPrice, type Discount } from './discounts/ownPrices';
import type { products } from './tables';

/** The columns that a buyer's row does not need. Each one read costs every search and cart. */
export const UNSHOWN = [
  'form',
  'centreStock',
  'isZeroRated',
  'isFragrance',
  'isHealthy',
  'successorId',
  'mergedInto',
] as const;

/** Its `stock` is that of the viewer's centre. */
export type StoredProduct = Omit<typeof products.$inferSelect, (typeof UNSHOWN)[number]> & {
  cartUnits: number;
  isReminder: boolean;
  cartAfterOrder: number | null;
  unitsConsumed: number;
  imageCount: number;
  successorName: string | null;
};

/** The contract does not name `stock`, so it never leaves the gateway. */
export type StockedProduct = Product & { stock: number };

export function fullName(product: { name: string; presentation?: string }): string {
  return `${product.name} ${product.presentation ?? ''}`.trim();
}

/** A stored product under the wire's names, priced for a pharmacy's discount. */
export function toProductRow(
  stored: StoredProduct,
  discount: Discount,
  today: string,
): StockedProduct {
  const pvp = stored.pvp ?? 0;
  const { price, percentage } = ownPrice(pvp, discount);
  const hasEnded = stored.isRetired || (!!stored.offerEndsOn && stored.offerEndsOn < today);
  const tiers = hasEnded ? [] : stored.offerTiers;
  const isOffer = tiers.length > 0;
  const isCapped = stored.monthlyCap !== null;
  return {
    id: String(stored.id),
    barcode: stored.gtin && printedBarcode(stored.gtin),
    productName: fullName(stored),
    description: fullName(stored),
    lab: stored.lab,
    drug: stored.drug,
    category: stored.category,
    subcategory: stored.subcategory,
    segment: stored.segment,
    subsegment: stored.subsegment,

    pvp: toPesos(pvp),
    retailPrice: toPesos(pvp),
    discountPrice: toPesos(price),
    discountPercentage: percentage,
    tax: stored.taxRate,
    taxAmount: toPesos(percentOf(price, stored.taxRate)),
    statusDate: stored.pricedOn,

    offerMinimum: isOffer ? Math.min(...tiers.map((tier) => tier.minimum)) : 0,
    offerValues: tiers,
    offerDueDate: isOffer ? stored.offerEndsOn : null,

    packageUnits: stored.packageUnits,
    minOrder: stored.minOrder,
    maxSales: stored.maxSales,
    saleByPAQ: stored.packSize > 1,
    paq: stored.packSize,
    hasAccumulated: isCapped,
    periodForAccumulated: isCapped ? 'mensual' : null,
    accumulatedDate: isCapped ? lastOfMonth(today) : null,
    unitsConsumed: stored.unitsConsumed,
    limitUnitsConsumed: stored.monthlyCap,

    isNew: stored.isNew,
    isCool: stored.isCool,
    isOffer,
    isTraceable: stored.isTraceable,
    isTransfer: stored.isTransfer && isOffer,
    isUnmissable: stored.unmissableGroup !== null,
    isMedicinal: stored.isMedicinal,
    isCritical: stored.isCritical,
    isPricesuggested: stored.isPriceSuggested,
    hasScale: tiers.length > 1,
    noStock: stored.stock !== null && stored.stock < stored.packSize,
    stock: stored.stock ?? Infinity,
    noComercializa: stored.pvp === null || stored.isRetired,
    retirement: stored.isRetired ? describeRetirement(stored) : undefined,
    solicitarVale: stored.needsVale,

    isImage: stored.imageCount > 0,
    img: stored.imageCount > 0 ? `${getProductImage.path}?matnr=${stored.id}&posicion=1` : null,
    cantImg: stored.imageCount,

    cartUnits: stored.cartUnits,
    isReminder: stored.isReminder,
    cartAfterOrder: stored.cartAfterOrder ?? undefined,
    shortage: undefined,
  };
}

function describeRetirement({ successorName }: StoredProduct): string {
  return successorName ? `Discontinuado. Lo reemplaza ${successorName}.` : 'Discontinuado.';
}
