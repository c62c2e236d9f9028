/** The ways to a product besides its name: filters, details, alternatives and the pharmacy's own marks. */
import { endpoint, REMOVES, SETS } from './endpoint';
import {
  array,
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
} from './fields';
import { product } from './product';
import { searchProducts } from './search';

const code = text(40);
const page = { pageSetting: optional(pageSetting) };

export const DIMENSIONS = [
  'sector',
  'lab',
  'categoria',
  'subcategoria',
  'segmento',
  'subsegmento',
  'grupoImperdible',
] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export const FLAGS = ['news', 'fragrance', 'healthy'] as const;

const facets = object({
  /** Each count is what the search would find with that value in place of the dimension's own. */
  values: array(object({ dimension: oneOf(...DIMENSIONS), value: string, count: number })),
  flags: object({ news: number, fragrance: number, healthy: number }),
  /** What the search finds as it is, and how many of those each type would leave. */
  types: optional(object({ All: number, Offers: number, Unmissable: number })),
});
export type Facets = Infer<typeof facets>;

export const getFacets = endpoint({
  id: 'getFacets',
  method: 'GET',
  path: 'search/v3/materiales/filters',
  needs: ['comprar:Consultar'],
  writes: false,
  request: searchProducts.request,
  response: facets,
});

const additionalData = object({
  form: string,
  sector: nullable(string),
  unmissableGroup: nullable(string),
  codes: array(object({ scheme: string, code: string })),
  /** The pharmacy's own codes for it. */
  linkedCodes: array(string),
  isFavorite: boolean,
  /** How the pharmacy's price is made, in words. */
  priceExplained: optional(string),
});
export type AdditionalData = Infer<typeof additionalData>;

export const getAdditionalData = endpoint({
  id: 'getAdditionalData',
  method: 'GET',
  path: 'search/v3/materiales/GetAditionalDataById',
  needs: ['comprar:Consultar'],
  writes: false,
  request: object({ matnr: code }),
  response: additionalData,
});

/** `unitPrice` is for one tablet or the like, or for the box where its count is not known. */
const alternative = object({ product, units: number, unitPrice: number });
export type Alternative = Infer<typeof alternative>;

export const getAlternatives = endpoint({
  id: 'getAlternatives',
  note: 'In stock, with the same drug, strength and form; the cheapest unit first.',
  method: 'GET',
  path: 'search/v3/materiales/alternatives',
  needs: ['comprar:Consultar'],
  writes: false,
  request: object({ matnr: code }),
  response: list(alternative),
});

export const listFavorites = endpoint({
  id: 'listFavorites',
  method: 'POST',
  path: 'customer-material/v1/api/favorites/search',
  needs: ['comprar:Consultar'],
  writes: false,
  shows: ['lists', 'catalogue'],
  request: object(page),
  response: list(product),
});

export const setFavorite = endpoint({
  id: 'setFavorite',
  method: 'PUT',
  path: 'customer-material/v1/api/favorites',
  needs: ['comprar:Consultar'],
  writes: true,
  refreshes: ['lists'],
  repeats: SETS,
  request: object({ idProduct: code, isFavorite: boolean }),
  response: nothing,
});

/** `idProduct` is padded with zeros to 18 characters. `kunnr` is the head's, for a link that a branch inherits. */
const productLink = object({ idClientProduct: string, idProduct: string, kunnr: string, product });
export type ProductLink = Infer<typeof productLink>;

export const listLinks = endpoint({
  id: 'listLinks',
  method: 'GET',
  path: 'customer-material/v1/api/customerproduct',
  needs: ['comprar:Consultar'],
  writes: false,
  shows: ['lists'],
  request: object({
    PageIndex: optional(pageSetting.shape.PageIndex),
    PageSize: optional(pageSetting.shape.PageSize),
    searchText: optional(text(200)),
  }),
  response: list(productLink),
});

export const addLink = endpoint({
  id: 'addLink',
  note: 'A code names one product, so linking it again moves it. With `ifUnused` that is refused: `code_in_use`.',
  method: 'POST',
  path: 'customer-material/v1/api/customerproduct',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['lists'],
  repeats: 'A code has one product, so a repeat stores the same link.',
  request: object({ idClientProduct: code, idProduct: code, ifUnused: optional(boolean) }),
  response: productLink,
});

export const removeLink = endpoint({
  id: 'removeLink',
  method: 'DELETE',
  path: 'customer-material/v1/api/customerproduct',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['lists'],
  repeats: REMOVES,
  request: object({ idClientProduct: code }),
  response: nothing,
});
