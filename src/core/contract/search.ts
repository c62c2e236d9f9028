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

const searchResult = object({
  rowList: array(product),
  totalRows: number,
  /** Set when nothing matched as typed and these are the results for a corrected text. */
  correctedText: optional(nullable(string)),
  /** The word that the corrected text leaves out, as nothing matched with it. */
  ignoredWord: optional(nullable(string)),
});
export type SearchResult = Infer<typeof searchResult>;

export const searchProducts = endpoint({
  method: 'GET',
  path: 'search/v3/materiales',
  needs: ['comprar:Consultar'],
  writes: false,
  request: searchRequest,
  response: searchResult,
});
