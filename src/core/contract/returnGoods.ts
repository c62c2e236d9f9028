/** Finding the invoiced goods that a pharmacy may return. */
import { MAX_DOCUMENT_NUMBER } from '../rules/orderStatus';
import { CHANNEL_NAMES, MAX_LOT_LENGTH, RETURN_TYPES } from '../rules/returns';
import { endpoint } from './endpoint';
import {
  boolean,
  list,
  nothing,
  nullable,
  number,
  object,
  oneOf,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
  type Schema,
} from './fields';

export const BASE = 'devoluciones/v1/return';
export const SEE_RETURNS = ['devoluciones:Consultar', 'devoluciones:Generar'] as const;
export const READS = { method: 'POST', needs: SEE_RETURNS, writes: false } as const;

export function keyOf<Key extends string>(names: Record<Key, string>): Schema<Key> {
  return oneOf(...(Object.keys(names) as Key[]));
}

export const type = oneOf(...RETURN_TYPES);

export const product = {
  idProduct: string,
  productDescription: string,
  lab: string,
  barcode: nullable(string),
  /** Null for goods that are on no invoice. A leftover's `auartReturn` is then empty. */
  invoiceNumber: nullable(string),
  auartReturn: string,
  lot: nullable(string),
  expiry: nullable(string),
};

/** An invoice's line, as something to return. */
export const goods = object({
  ...product,
  invoiceDate: nullable(string),
  isMedicinal: boolean,
  invoiced: number,
  /** With tax. Zero for leftovers, which were never billed. */
  invoicedTotal: number,
  /** Invoiced, less what was returned or is pending. */
  available: number,
  /** Why it cannot be returned as it is. */
  refusal: nullable(string),
});
export type Goods = Infer<typeof goods>;

const goodsFilters = {
  invoiceNumber: optional(text(MAX_DOCUMENT_NUMBER)),
  /** Words, a barcode or a product id. */
  searchText: optional(text(200)),
  laboratory: optional(text(200)),
  channel: optional(keyOf(CHANNEL_NAMES)),
  /** Lines dispatched with this lot come first. */
  lot: optional(text(MAX_LOT_LENGTH)),
  pageSetting: optional(pageSetting),
};

export const searchGoods = endpoint({
  id: 'searchGoods',
  note: 'With `unbilled`, it searches the catalogue instead, for a leftover that is on no invoice.',
  ...READS,
  path: `${BASE}/searchreturnwithproductsbyinvoice`,
  shows: ['returns', 'orders'],
  request: object({ ...goodsFilters, type: optional(type), unbilled: optional(boolean) }),
  response: list(goods),
});

export const searchExpiredGoods = endpoint({
  id: 'searchExpiredGoods',
  ...READS,
  path: `${BASE}/Searchreturnduewithproductsbyinvoice`,
  shows: ['returns', 'orders'],
  request: object(goodsFilters),
  response: list(goods),
});

/** The first option has an empty id, and stands for all. */
const options = list(object({ id: string, name: string }));

export const getChannels = endpoint({
  id: 'getChannels',
  ...READS,
  method: 'GET',
  path: `${BASE}/getchannels`,
  request: nothing,
  response: options,
});

export const getLaboratories = endpoint({
  id: 'getLaboratories',
  ...READS,
  method: 'GET',
  path: `${BASE}/getlaboratories`,
  shows: ['orders'],
  request: object({ type: optional(type) }),
  response: options,
});
