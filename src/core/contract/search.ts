import { endpoint } from './endpoint';
import {
  array,
  boolean,
  integer,
  MAX_PAGE_SIZE,
  nullable,
  number,
  object,
  oneOf,
  optional,
  string,
  text,
  type Infer,
} from './fields';
import { product } from './product';

const words = optional(text(200));
const flag = optional(boolean);
/** The latest that a `Date` can be. */
const LAST_MOMENT = 8.64e15;

const searchRequest = object({
  searchText: words,
  take: optional(integer(1, MAX_PAGE_SIZE)),
  /** A page number, from 1. */
  skip: optional(integer(0, 1_000_000)),
  SearchType: optional(oneOf('All', 'Offers', 'Unmissable')),
  /** Description, laboratory or price. */
  propertyName: optional(oneOf('DES', 'LAB', 'PVP')),
  orderType: optional(oneOf('A', 'D')),
  /** Puts a text's best match first, whatever the sort. So does a text with no sort. */
  bestFirst: flag,
  /** For another page: the first one's `rankedAt`, so that an order placed since moves no row. */
  rankedAt: optional(integer(0, LAST_MOMENT)),
  grupoImperdible: words,
  lab: words,
  sector: words,
  categoria: words,
  subcategoria: words,
  segmento: words,
  subsegmento: words,
  news: flag,
  fragrance: flag,
  healthy: flag,
});
export type SearchRequest = Infer<typeof searchRequest>;

/** The day of the last order that brought a product in the past twelve months, and its units. */
const lastPurchase = object({ day: string, units: number });
export type LastPurchase = Infer<typeof lastPurchase>;

/** Only a caller who may read the pharmacy's orders is told of its purchases. */
const foundProduct = object({ ...product.shape, lastPurchase: optional(lastPurchase) });
export type FoundProduct = Infer<typeof foundProduct>;

const searchResult = object({
  rowList: array(foundProduct),
  totalRows: number,
  /** Set when nothing matched as typed and these are the results for a corrected text. */
  correctedText: optional(nullable(string)),
  /** The word that the corrected text leaves out, as nothing matched with it. */
  ignoredWord: optional(nullable(string)),
  /** The moment, in milliseconds, up to which the pharmacy's orders ranked the rows. */
  rankedAt: optional(number),
});
export type SearchResult = Infer<typeof searchResult>;

export const searchProducts = endpoint({
  id: 'searchProducts',
  method: 'GET',
  path: 'search/v3/materiales',
  needs: ['comprar:Consultar'],
  writes: false,
  request: searchRequest,
  response: searchResult,
});
