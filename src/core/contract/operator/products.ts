/** The catalogue, at list prices. */
import { MAX_QUANTITY } from '../../rules/quantity';
import { endpoint, SETS } from '../endpoint';
import {
  array,
  boolean,
  integer,
  list,
  nullable,
  number,
  object,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from '../fields';
import { READS, reason, seenVersion, WRITES } from './shared';

export const MAX_IMAGES = 8;
const MAX_UNITS = 1_000_000;

/** A product's id, a barcode or the distributor's own code. */
const code = text(40);

const listedProduct = object({
  idProduct: string,
  barcode: nullable(string),
  name: string,
  presentation: string,
  drug: string,
  lab: string,
  /** The retail price, in pesos. Without one it is not for sale. */
  price: nullable(number),
  pricedOn: nullable(string),
  taxRate: number,
  /** With a rate of 0: taxed at 0%, rather than exempt. */
  isZeroRated: boolean,
  /** Without a figure it counts as available. */
  stock: nullable(number),
  /** Each centre's own figure, if it has any. `stock` is then their sum. */
  centreStock: array(object({ centreId: string, units: number })),
  minOrder: number,
  maxSales: number,
  packSize: number,
  monthlyCap: nullable(number),
  isMedicinal: boolean,
  isCool: boolean,
  isTraceable: boolean,
  needsVale: boolean,
  /** Discontinued: it is not sold, and buyers find it only by a code. */
  isRetired: boolean,
  /** Of all but the stock, which every order changes. */
  version: string,
});
export type ListedProduct = Infer<typeof listedProduct>;

export const searchAllProducts = endpoint({
  id: 'searchAllProducts',
  note: 'By words or any code, the best match first. Without a text, all of them by name.',
  ...READS,
  method: 'POST',
  path: 'operator/v1/products/search',
  rights: ['catalogue.read'],
  request: object({ searchText: optional(text(200)), pageSetting: optional(pageSetting) }),
  response: list(listedProduct),
});

const namedProduct = object({ idProduct: string, productName: string });

export const showProduct = endpoint({
  id: 'showProduct',
  ...READS,
  method: 'GET',
  path: 'operator/v1/products/{code}',
  rights: ['catalogue.read'],
  request: object({ code }),
  response: object({
    ...listedProduct.shape,
    /** An alias is a replaced or further code. */
    codes: array(object({ scheme: string, code: string, isAlias: boolean })),
    successor: nullable(namedProduct),
    /** Those that hold or will, in words. */
    offers: array(string),
    images: number,
  }),
});

const units = optional(integer(1, MAX_QUANTITY));

export const editProduct = endpoint({
  id: 'editProduct',
  note: 'Changes the fields that it is given. A later import that has those columns replaces them.',
  ...WRITES,
  method: 'PUT',
  path: 'operator/v1/products/{code}',
  rights: ['catalogue.edit'],
  refreshes: ['catalogue'],
  repeats: SETS,
  request: object({
    code,
    name: optional(text(200)),
    presentation: optional(text(200)),
    drug: optional(text(400)),
    lab: optional(text(200)),
    price: optional(nullable(number)),
    taxRate: optional(number),
    isZeroRated: optional(boolean),
    minOrder: units,
    maxSales: units,
    packSize: units,
    monthlyCap: optional(nullable(integer(0, MAX_UNITS))),
    isMedicinal: optional(boolean),
    isCool: optional(boolean),
    isTraceable: optional(boolean),
    needsVale: optional(boolean),
    version: seenVersion,
    reason,
  }),
  response: listedProduct,
});

export const adjustStock = endpoint({
  id: 'adjustStock',
  note: 'Adds units to a stock figure, or takes them from it. Orders placed meanwhile stay subtracted.',
  ...WRITES,
  path: 'operator/v1/products/{code}/stock',
  rights: ['catalogue.stock'],
  refreshes: ['catalogue'],
  takesKey: true,
  request: object({
    code,
    units: integer(-MAX_UNITS, MAX_UNITS),
    centreId: optional(text(40)),
    reason,
  }),
  response: listedProduct,
});

export const setProductImage = endpoint({
  id: 'setProductImage',
  note: 'Stores the picture at its position, from 1, and drops any after it.',
  ...WRITES,
  method: 'PUT',
  path: 'operator/v1/products/{code}/image',
  rights: ['catalogue.edit'],
  body: 'file',
  refreshes: ['catalogue'],
  repeats: SETS,
  request: object({ code, position: optional(integer(1, MAX_IMAGES)) }),
  response: object({ idProduct: string, position: number }),
});

export const setRetirement = endpoint({
  id: 'setRetirement',
  note: 'Retires a product, or brings it back. Its successor is named to buyers, and never ordered for them.',
  ...WRITES,
  method: 'PUT',
  path: 'operator/v1/products/{code}/retirement',
  rights: ['catalogue.edit'],
  refreshes: ['catalogue'],
  repeats: SETS,
  request: object({ code, isRetired: boolean, successor: optional(code), reason }),
  response: listedProduct,
});

export const removeProductCode = endpoint({
  id: 'removeProductCode',
  note: 'Takes from a product a code that is not its own, such as a mistyped barcode.',
  ...WRITES,
  path: 'operator/v1/products/{code}/codes/remove',
  rights: ['catalogue.edit'],
  refreshes: ['catalogue'],
  repeats: 'A removed code stays removed.',
  request: object({ code, scheme: text(40), removed: text(40), reason }),
  response: object({ wasHeld: boolean }),
});

const duplicate = object({
  duplicate: namedProduct,
  /** The one with the distributor's code, or else the older. */
  kept: namedProduct,
  scheme: string,
  code: string,
  /** They alone have that Alfabeta number, and only the kept one has a distributor's code. */
  isSure: boolean,
});
export type Duplicate = Infer<typeof duplicate>;

export const searchDuplicates = endpoint({
  id: 'searchDuplicates',
  note: 'Products that share an Alfabeta number or a barcode, the sure ones first.',
  ...READS,
  method: 'POST',
  path: 'operator/v1/products/duplicates/search',
  rights: ['catalogue.read'],
  request: object({ pageSetting: optional(pageSetting) }),
  response: list(duplicate),
});

export const mergeProducts = endpoint({
  id: 'mergeProducts',
  note: "Gives each duplicate's codes and history to the product that is kept: all the pairs, or none.",
  ...WRITES,
  path: 'operator/v1/products/merge',
  rights: ['catalogue.edit'],
  refreshes: ['catalogue'],
  repeats: "A merged duplicate's codes name the kept product, which is not merged with itself.",
  request: object({ pairs: array(object({ duplicate: code, kept: code })), reason }),
  response: object({ merged: number }),
});
