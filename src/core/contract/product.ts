import {
  array,
  boolean,
  nullable,
  number,
  object,
  oneOf,
  optional,
  string,
  type Infer,
} from './fields';

const maybeText = nullable(string);
const maybeNumber = nullable(number);

/** Why a line gets fewer units than were ordered. */
export const shortReason = oneOf('stock', 'limit', 'notForSale', 'gln');

/** A product as one pharmacy sees it. Money is in pesos; percentages run from 0 to 100. */
export const product = object({
  id: string,
  barcode: maybeText,
  productName: string,
  description: string,
  lab: string,
  drug: string,
  category: maybeText,
  subcategory: maybeText,
  segment: maybeText,
  subsegment: maybeText,

  pvp: number,
  retailPrice: number,
  /** The pharmacy's unit price before any offer and before tax. */
  discountPrice: number,
  discountPercentage: number,
  tax: number,
  taxAmount: number,
  statusDate: maybeText,

  offerMinimum: number,
  offerValues: array(object({ minimum: number, discountPercentage: number })),
  offerDueDate: maybeText,

  packageUnits: number,
  minOrder: number,
  maxSales: number,
  saleByPAQ: boolean,
  paq: number,
  hasAccumulated: boolean,
  periodForAccumulated: maybeText,
  accumulatedDate: maybeText,
  unitsConsumed: number,
  limitUnitsConsumed: maybeNumber,

  isNew: boolean,
  isCool: boolean,
  isOffer: boolean,
  isTraceable: boolean,
  isTransfer: boolean,
  isUnmissable: boolean,
  isMedicinal: boolean,
  isCritical: boolean,
  isPricesuggested: boolean,
  hasScale: boolean,
  noStock: boolean,
  noComercializa: boolean,
  /** Of a retired product: says so, and names its successor. */
  retirement: optional(string),
  solicitarVale: boolean,

  isImage: boolean,
  img: maybeText,
  cantImg: number,

  cartUnits: number,
  isReminder: boolean,
  /** With `cartUnits`: the order that was last made from that cart, or 0, for an edit's `afterOrder`. */
  cartAfterOrder: optional(number),
  /** On a cart's line that cannot be supplied whole: the units that an order would get now. */
  shortage: optional(object({ units: number, reason: shortReason })),
});
export type Product = Infer<typeof product>;
