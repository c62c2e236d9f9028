import type { Product } from '../contract/product';
import type { Lookup } from '../contract/productBatch';
import { toPesos } from '../rules/money';
import { priceLine } from '../rules/price';
import { canReach, fitQuantity } from '../rules/quantity';
import { settings } from '../settings';

/** A product as the pharmacy on screen buys it. Prices are in pesos, for one unit, before tax. */
export interface ProductCard {
  id: string;
  barcode: string | null;
  productName: string;
  lab: string;
  availability: 'inStock' | 'outOfStock' | 'notForSale';
  currency: 'ARS';
  /** The pharmacy's own price, before any offer. */
  price: number;
  retailPrice: number;
  /** A percentage. */
  tax: number;
  /** The tiers that the pharmacy's limits let it reach. */
  offers: { minimum: number; discountPercentage: number; price: number }[];
  /** The offer's last day, as `YYYY-MM-DD`. */
  offerEndsOn: string | null;
  /** The least that may be ordered, or 0 if the monthly cap is used up. */
  minimum: number;
  /** Addresses for an `<img>`. */
  pictures: string[];
  /** Its units in the cart, or among the cart's reminders. */
  cartUnits: number;
}

/** What is known of one code. */
export interface ProductResult {
  code: string;
  /** `unknown`: the code names no product, or several. `error`: the call failed. */
  status: 'ready' | 'unknown' | 'loading' | 'signedOut' | 'error';
  /** With `ready`. */
  product?: ProductCard;
  /** With `unknown` and `error`. */
  error?: { code: string; message: string };
}

export function toProductResult(
  code: string,
  { product, pictures, fault }: Lookup,
  unitsOf = ({ cartUnits }: Product): number => cartUnits,
): ProductResult {
  if (!product) return { code, status: 'unknown', error: fault };
  return { code, status: 'ready', product: toCard(product, pictures, unitsOf(product)) };
}

function toCard(product: Product, pictures: string[], cartUnits: number): ProductCard {
  const { id, barcode, productName, lab, retailPrice, tax, noComercializa, noStock } = product;
  const stock = noStock ? 'outOfStock' : 'inStock';
  const offers = product.offerValues
    .filter(({ minimum }) => canReach(minimum, product))
    .map((tier) => ({ ...tier, price: toPesos(priceLine(product, tier.minimum).unitPrice) }));
  return {
    id,
    barcode,
    productName,
    lab,
    availability: noComercializa ? 'notForSale' : stock,
    currency: 'ARS',
    price: product.discountPrice,
    retailPrice,
    tax,
    offers,
    offerEndsOn: offers.length > 0 ? product.offerDueDate : null,
    minimum: fitQuantity(1, product).quantity,
    pictures: pictures.map((path) => `${settings.api}/${path}`),
    cartUnits,
  };
}
