import { endpoint } from './endpoint';
import {
  array,
  integer,
  list,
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
import { listFilters } from './listFilters';

const words = optional(text(200));

/** `previousPvp` and `change`, a percentage, are null for a product's first price. */
const price = object({
  day: string,
  pvp: number,
  previousPvp: nullable(number),
  change: nullable(number),
});
export type Price = Infer<typeof price>;

const product = { idProduct: string, productName: string, lab: string, barcode: nullable(string) };

/** `discountPrice` is the price less the pharmacy's present discount. */
const priceChange = object({ ...product, ...price.shape, discountPrice: number });
export type PriceChange = Infer<typeof priceChange>;

export const searchPriceChanges = endpoint({
  id: 'searchPriceChanges',
  method: 'POST',
  path: 'cambio-precios/v1/pricehistory/search/',
  needs: ['historial:Consultar:precios'],
  writes: false,
  shows: ['catalogue'],
  request: object({
    ...listFilters,
    /** From 1. With `rowsPage`, it stands for `pageSetting`. */
    page: optional(integer(0, 1_000_000)),
    rowsPage: optional(integer(1, MAX_PAGE_SIZE)),
    /** Stands for `searchText`: words, or any of a product's codes. */
    descriptionSearch: words,
    sectorType: words,
    laboratory: words,
    /** A characteristic of the product, whose value must be `atwrt`. */
    atinn: optional(oneOf('', 'categoria', 'subcategoria', 'segmento', 'subsegmento')),
    atwrt: words,
    /** Only so many days, up to today. */
    idPeriodo: optional(integer(0, 3660)),
  }),
  response: list(priceChange),
});

export const getProductPrices = endpoint({
  id: 'getProductPrices',
  note: 'Every price that a product has had, oldest first.',
  method: 'POST',
  path: 'cambio-precios/v1/pricehistory/product',
  needs: ['historial:Consultar:precios'],
  writes: false,
  shows: ['catalogue'],
  request: object({ idProduct: text(40) }),
  response: object({ ...product, prices: array(price) }),
});
