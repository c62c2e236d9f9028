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
  /** Of all but the stock, which every order changes. */
  version: string,
});
export type ListedProduct = Infer<typeof listedProduct>;

/** By words or any code, the best match first. Without a text, all of them by name. */
export const searchAllProducts = endpoint({
  ...READS,
  method: 'POST',
  path: 'operator/v1/products/search',
  rights: ['catalogue.read'],
  request: object({ searchText: optional(text(200)), pageSetting: optional(pageSetting) }),
  response: list(listedProduct),
});

export const showProduct = endpoint({
  ...READS,
  method: 'GET',
  path: 'operator/v1/products/{code}',
  rights: ['catalogue.read'],
  request: object({ code }),
  response: object({
    ...listedProduct.shape,
    codes: array(object({ scheme: string, code: string })),
    images: number,
  }),
});

const units = optional(integer(1, MAX_QUANTITY));

/** Changes the fields that it is given. A later import that has those columns replaces them. */
export const editProduct = endpoint({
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

/** Adds units to a stock figure, or takes them from it. Orders placed meanwhile stay subtracted. */
export const adjustStock = endpoint({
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

/** Stores the picture at its position, from 1, and drops any after it. */
export const setProductImage = endpoint({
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
